import { BOT_STEPS, createBots } from "../../packages/shared/src/bots/bots.ts";
import { BUILT_IN_COURSES } from "../../packages/shared/src/course/built-in.ts";
import type { Course, Hole } from "../../packages/shared/src/course/format.ts";
import type { GameEvent } from "../../packages/shared/src/match/events.ts";
import type { Input } from "../../packages/shared/src/match/inputs.ts";
import { createWorld } from "../../packages/shared/src/match/round.ts";
import { step } from "../../packages/shared/src/match/step.ts";
import { TICKS_PER_SECOND } from "../../packages/shared/src/motion/exact.ts";
import { startStudio } from "../../tests/support/studio.ts";
import { fromDataUrl, writeWebp } from "./webp.ts";

const HOLE = 3;
const SEATS = [0, 1, 2, 3];
/** Bots think, and a frame is drawn, once in this many ticks. */
const FRAME_TICKS = 3;
const LONGEST_TICKS = 14 * TICKS_PER_SECOND;
const CHEER_FRAMES = 36;

/** The inputs of each frame, for the first seed at which bots sink the ball in time and a puck touches it. */
function findRound(): Input[][] {
  const eighteen = BUILT_IN_COURSES[0] as Course;
  const course = { ...eighteen, holes: [eighteen.holes[HOLE] as Hole] };
  for (let seed = 1; seed <= 200; seed++) {
    const world = createWorld({ course, courseId: "", mode: "turns" });
    const bots = createBots(seed);
    const events: GameEvent[] = [];
    const inputsByFrame: Input[][] = [];
    let inputs = SEATS.map((seat): Input => ({ type: "join", seat, bot: true }));
    step(world, []);
    while (world.phase !== "sunk" && world.tick < LONGEST_TICKS) {
      inputsByFrame.push(inputs);
      for (let tick = 0; tick < FRAME_TICKS; tick++) step(world, tick ? [] : inputs, events);
      inputs = bots.think(world, BOT_STEPS);
    }
    if (world.phase === "sunk" && events.some(({ kind }) => kind === "touch")) return inputsByFrame;
  }
  throw new Error("The bots did not sink the ball in time on any seed.");
}

/** Four bots play a hole by the real rules. Each frame is drawn by itself, so a slow machine makes the same animation. */
export async function recordPlay(name: string): Promise<void> {
  const inputsByFrame = [...findRound(), ...Array<Input[]>(CHEER_FRAMES).fill([])];
  const studios = await startStudio();
  const page = await studios.open("?quality=high", { viewport: { width: 720, height: 400 } });
  await page.evaluate((hole) => {
    studio.stage.camera.hold(true);
    studio.open(hole, 0, "turns");
  }, HOLE);
  const frames: Buffer[] = [];
  for (const inputs of inputsByFrame) {
    const picture = await page.evaluate(
      ({ inputs, ticks, ms }) => {
        studio.play(ticks, inputs);
        return studio.picture(ms);
      },
      { inputs, ticks: FRAME_TICKS, ms: (1000 * FRAME_TICKS) / TICKS_PER_SECOND },
    );
    frames.push(fromDataUrl(picture));
  }
  await studios.stop();
  writeWebp(name, frames, "-c:v libwebp_anim -quality 62 -loop 0", TICKS_PER_SECOND / FRAME_TICKS);
}
