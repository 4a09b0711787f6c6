import { afterAll, beforeAll, expect, test } from "vitest";
import { launchTestBrowser } from "../support/game.ts";
import { box } from "../support/green.ts";
import { startHarness } from "../support/harness.ts";
import { inspect } from "../support/screens/legibility.ts";
import { NAMES } from "../support/screens/states.ts";

const HOLE = { name: "Lane", par: 2, tee: [0, 0], cup: [170, 30], outline: box(-20, -50, 200, 50) };

let harnesses: Awaited<ReturnType<typeof startHarness>>;
beforeAll(async () => {
  harnesses = await startHarness("game", launchTestBrowser);
});
afterAll(() => harnesses?.stop());

test("my touch is felt at once, then said in words for a while, and mute stills it", async () => {
  const page = await harnesses.open("?quality=low", { drawn: false, viewport: { width: 480, height: 300 } });
  const blockOwnPutt = () =>
    page.evaluate(async (hole) => {
      const felt = [];
      navigator.vibrate = (pattern) => felt.push(pattern) > 0;
      stepped.start(hole, {});
      stepped.session.steer({ x: 60, y: 0 });
      for (let count = 0; count < 4; count++) stepped.skip(500);
      await stepped.show();
      stepped.session.roll({ x: 1, y: 0, force: 1.35 });
      stepped.skip(50);
      stepped.session.steer({ x: 61, y: 0 });
      for (const ms of [400, 200, 200]) await stepped.draw(ms);
      return felt;
    }, HOLE);

  await page.keyboard.press("x");
  expect(await blockOwnPutt()).toHaveLength(1);
  expect(await page.locator(".verdict.harmed").textContent()).toMatch(/^Ada: \d+\scm further away$/);
  await page.evaluate(() => stepped.draw(3000));
  expect(await page.locator(".verdict").count()).toBe(0);

  await page.keyboard.press("m");
  expect(await blockOwnPutt()).toEqual([]);
  expect(await page.locator(".verdict").count()).toBe(1);
  expect(page.errors).toEqual([]);
  await page.context().close();
});

test.for([
  { width: 360, height: 640 },
  { width: 640, height: 400 },
])(
  "at $width by $height the newest of many long verdicts are legible, and leave the ball in view",
  async (viewport) => {
    const page = await harnesses.open("?quality=low", {
      drawn: false,
      viewport,
      locale: "de",
      reducedMotion: "reduce",
    });
    const ball = await page.evaluate(
      async ({ hole, names }) => {
        const listeners = [];
        stepped.start(hole, { bots: 3 });
        stepped.session.onEvent = (listener) => listeners.push(listener) && (() => {});
        for (const [seat, person] of stepped.session.confirmed().people.seated) person.name = names[seat];
        stepped.session.roll({ x: 1, y: 0, force: 1 });
        const { x, y } = stepped.skip(200).world.ball;
        await stepped.show();
        for (const [seat, effect] of ["further", "none", "savedFromEdge", "savedFromWater"].entries()) {
          const touch = { tick: seat, seat, effect, centimetres: -120, helped: seat > 1, chain: seat - 1 };
          for (const listener of listeners) listener({ type: "touch", x, y, ...touch });
        }
        for (const ms of [0, 0]) await stepped.draw(ms);
        return { x, y };
      },
      { hole: HOLE, names: NAMES },
    );
    expect(await page.locator(".verdict bdi").allTextContents()).toEqual(NAMES.slice(1, 4));
    expect(await page.locator(".chain-count").textContent()).toBe("Kette ×2");
    expect(await page.evaluate(inspect, { typed: NAMES, ground: { ball } })).toEqual([]);
    await page.context().close();
  },
);
