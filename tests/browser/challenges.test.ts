import { direction } from "@oneball/shared/motion/exact";
import { expect, test } from "vitest";
import { sharedGame } from "../support/game.ts";
import { confirmed, host, putt, reload, until } from "../support/play.ts";

const game = sharedGame();

test("a missed challenge is tried again until it is met and kept, and the round waits as it was", async () => {
  const page = await host(game);
  const press = (name) => page.getByRole("button", { name }).last().click();
  const label = page.locator(".challenge");
  await putt(page, direction(0), 0.02);
  await page.waitForFunction(() => localStorage["oneball.challenges"]);
  expect(await label.count(), "A newcomer's first hole is left clear").toBe(0);

  await page.evaluate(() => window.oneball.session.send("start", { course: "challenge:jackInTheBox" }));
  await label.getByText("to both coins").waitFor();
  await putt(page, direction(0), 0.02);
  const { code } = await confirmed(page);
  await press("Challenge missed");

  await page.getByRole("heading", { name: "Jack-in-the-Box" }).waitFor();
  const { holeTick } = (await confirmed(page)).world;
  await putt(page, direction(0), 0.02);
  await until(page, ({ world }) => world.holeTick > holeTick);
  const fanPlate = { x: -76, y: 152 };
  await putt(page, direction(346), 1, fanPlate);
  await page.getByRole("dialog", { name: "Challenge done!" }).getByText("1 of 54").waitFor();
  await press("Next challenge");
  await page.waitForURL(/challenge=arrow/);

  await reload(page);
  await page.getByRole("heading", { name: "Flying Arrow" }).waitFor();
  await press("Go back");
  await page.locator(".challenge.missed.done").waitFor();
  expect(await confirmed(page)).toMatchObject({ code, world: { strokes: 1 } });
  expect(page.errors).toEqual([]);
});
