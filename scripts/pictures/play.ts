import { FULL_FORCE } from "../../packages/shared/src/motion/ball.ts";
import { direction, TICKS_PER_SECOND } from "../../packages/shared/src/motion/exact.ts";
import { startHarness } from "../../tests/support/harness.ts";
import { writeWebp } from "./webp.ts";

const STROKE = {
  hole: 5,
  bots: 4,
  putt: { ...direction(-30), force: FULL_FORCE },
  /** In tenths of a second: long enough for the bots to wake their pucks. */
  wait: 30,
  leastChain: 3,
  leastCentimetres: 15,
};
const FRAMES_PER_SECOND = 15;
const AIMING_FRAMES = 8;
const CHEER_SECONDS = 1.6;

/** Runs in the page. The first seed at which a chain of clear gains sinks the putt, and the ticks that this takes. */
function findSeed(stroke: typeof STROKE): { seed: number; ticks: number } {
  for (let seed = 1; seed <= 2000; seed++) {
    stepped.start(stroke.hole, { bots: stroke.bots, seed });
    for (let tenth = 0; tenth < stroke.wait; tenth++) stepped.skip(100);
    stepped.session.roll(stroke.putt);
    const { events } = stepped;
    const isGain = (event: (typeof events)[number]): boolean =>
      event.type === "touch" && event.helped && event.centimetres >= stroke.leastCentimetres;
    while (events.slice(1).every(isGain)) stepped.skip(50);
    const [putt, last] = [events[0], events.at(-1)];
    if (putt && last?.type === "sink" && last.chain.length >= stroke.leastChain)
      return { seed, ticks: last.tick - putt.tick };
  }
  throw new Error("No chain of the bots' touches sank the ball on any seed.");
}

/** Bots steer a putt in the real page. Each frame is drawn by itself, so a slow machine makes the same animation. */
export async function recordPlay(name: string): Promise<void> {
  const harnesses = await startHarness("game");
  const page = await harnesses.open("?quality=high", { viewport: { width: 760, height: 490 } });
  const { seed, ticks } = await page.evaluate(findSeed, STROKE);
  await page.evaluate(
    ({ hole, bots, wait, seed }) => {
      stepped.start(hole, { bots, seed });
      for (let tenth = 0; tenth < wait; tenth++) stepped.skip(100);
      return stepped.show();
    },
    { ...STROKE, seed },
  );
  const frames: Buffer[] = Array(AIMING_FRAMES).fill(await page.screenshot());
  await page.evaluate((putt) => stepped.session.roll(putt), STROKE.putt);
  for (let frame = 0; frame < (ticks / TICKS_PER_SECOND + CHEER_SECONDS) * FRAMES_PER_SECOND; frame++) {
    await page.evaluate((ms) => stepped.draw(ms), 1000 / FRAMES_PER_SECOND);
    frames.push(await page.screenshot());
  }
  await harnesses.stop();
  writeWebp(name, frames, "-c:v libwebp_anim -quality 50 -compression_level 6 -loop 0", FRAMES_PER_SECOND);
}
