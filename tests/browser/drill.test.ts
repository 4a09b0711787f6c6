import { expect, test } from "vitest";
import { sharedGame } from "../support/game.ts";
import { confirmed, until } from "../support/play.ts";

const game = sharedGame();

test("the drill is left by Back, leads into a room when skipped, and opens over it without costing the seat", async () => {
  const page = await game.open("?quality=low");
  const press = (name) => page.getByRole("button", { name, exact: true }).last().click();
  const steps = page.locator(".drill-steps");

  await press("Tutorial");
  await steps.waitFor();
  await page.goBack();
  await press("Tutorial");
  await press("Skip");
  await press("Start");
  await page.getByText("Your putt").waitFor();
  const { code, sessionId } = await confirmed(page);

  // The hole's hint and the first lesson show side by side, and only the bot is still on offer.
  await page.getByText("Drag back from anywhere").waitFor();
  expect(await page.locator(".prompt").textContent()).toContain(
    await page.evaluate(() => window.oneball.session.confirmed().world.course.holes[0].hint),
  );
  expect(await page.locator(".offer").allTextContents()).toEqual(["Add a bot"]);
  await press("Add a bot");
  await until(page, ({ world }) => world.players.length === 2);

  await page.evaluate(() => Object.assign(window, { room: window.oneball.session }) && undefined);
  await press("Menu");
  await press("Tutorial");
  await steps.waitFor();
  await page.waitForFunction(() => !window.room.confirmed().world.players[0].connected);
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => window.room.confirmed().world.players[0].connected);
  expect(await confirmed(page)).toMatchObject({ code, sessionId, seat: 0 });
  expect(page.errors).toEqual([]);
});
