// Playing with only what every engine's driver has. The browser makes each event, as it does for a real mouse.
import { mayPutt } from "@oneball/shared/match/turns";
import { holeOf, playerAt } from "@oneball/shared/match/world";
import { vi } from "vitest";
import type { EnginePage } from "./page.ts";

const PATIENCE = { timeout: 60_000, interval: 50 };

/** Clicks the middle of an element, once it is there and nothing covers it. */
export async function click(page: EnginePage, selector: string) {
  const middle = () =>
    page.evaluate((selector) => {
      const element = document.querySelector(selector);
      if (!element) return null;
      element.scrollIntoView({ block: "nearest" });
      const box = element.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
    }, selector);
  const { x, y } = await vi.waitUntil(middle, PATIENCE);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.up();
}

/** What the server last told the page. */
export function confirmed(page: EnginePage) {
  return page.evaluate(() => {
    const latest = window.oneball?.session.confirmed();
    const names = [...(latest?.people.seated.values() ?? [])].map(({ name }) => name);
    return latest && { world: latest.world, seat: latest.seat, names };
  });
}

type Seen = NonNullable<Awaited<ReturnType<typeof confirmed>>>;

export function until(page: EnginePage, check: (seen: Seen) => unknown) {
  return vi.waitFor(async () => {
    const seen = await confirmed(page);
    if (!seen || !check(seen)) throw new Error(`Never came true: ${check}`);
    return seen;
  }, PATIENCE);
}

/** Presses on the ball and draws back from the cup, until the arrow is long enough to reach it. */
export async function aimAtCup(page: EnginePage) {
  const { world, seat } = await until(page, ({ world, seat }) => mayPutt(world, seat));
  const [x, y] = holeOf(world).cup;
  const [ball, cup] = await page.evaluate(
    (spots) => spots.map((spot) => ({ ...window.oneball.stage.screenAt(spot) })),
    [world.ball, { x, y }],
  );
  // A full putt runs 146 cm. This one would stop a little past the cup.
  const wanted = Math.min(1, (Math.hypot(x - world.ball.x, y - world.ball.y) + 15) / 146);
  const apart = Math.hypot(ball.x - cup.x, ball.y - cup.y);

  await page.mouse.move(ball.x, ball.y);
  await page.mouse.down();
  for (let [pixels, power] = [30, 0]; power < wanted - 0.04; ) {
    await page.mouse.move(
      ball.x + ((ball.x - cup.x) / apart) * pixels,
      ball.y + ((ball.y - cup.y) / apart) * pixels,
    );
    const arrow = ({ world }: Seen) => Math.hypot(playerAt(world, seat).aimX, playerAt(world, seat).aimY);
    power = arrow(await until(page, (seen) => arrow(seen) > power));
    // Full power is at least 120 pixels away, so this never overshoots.
    pixels += Math.max(3, 100 * (wanted - power));
  }
}
