import { expect, test } from "vitest";
import { sharedGame } from "../support/game.ts";
import { host } from "../support/play.ts";

const game = sharedGame();

test("in a game, a click or a key skips the fly-over", async () => {
  const page = await host(game);

  /** Shows the stage a new hole on a stopped clock, so that its fly-over lasts until something ends it. */
  async function stillFlyingAfter(act) {
    await page.evaluate(() => {
      const { stage, session } = window.oneball;
      const course = structuredClone(session.confirmed().world.course);
      window.draw ??= stage.draw;
      return new Promise((drawn) => {
        stage.draw = (world, players) =>
          drawn(window.draw({ ...world, course, holeTick: world.tick }, players, 0));
      });
    });
    await act();
    return page.evaluate(() => window.oneball.stage.camera.skipFlyover());
  }

  expect(await stillFlyingAfter(() => {})).toBe(true);
  expect(await stillFlyingAfter(() => page.keyboard.press("x"))).toBe(false);
  expect(await stillFlyingAfter(() => {})).toBe(true);
  expect(await stillFlyingAfter(() => page.mouse.click(320, 200))).toBe(false);
  expect(page.errors).toEqual([]);
});
