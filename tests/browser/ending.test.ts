import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { sharedGame } from "../support/game.ts";
import { box } from "../support/green.ts";
import { confirmed, host, reload, sink, startHole, until } from "../support/play.ts";
import { join } from "../support/players.ts";

const game = sharedGame();

test("a save becomes a highlight, an award and a picture, which a reload keeps, and its hole can be watched", async () => {
  const page = await host(game, {
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const bo = await join(game.url, (await confirmed(page)).code, { name: "Bo" });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await startHole(
    page,
    { cup: [-40, 40], surfaces: [{ kind: "water", shape: box(40, -30, 85, 30) }] },
    "free",
  );
  bo.room.send("cursor", { x: 10, y: 0 });
  await until(page, ({ world }) => world.players[1].spring.x === 10);
  await page.evaluate(() => window.oneball.session.roll({ x: 1, y: 0, force: 1.35 }));
  await until(page, ({ world }) => world.players[1].assists === 1);
  bo.room.send("cursor", { x: 80, y: -55 });
  await sink(page);

  await page.locator(".ending .verdict", { hasText: "Bo saved it from the water" }).waitFor();
  await page.getByRole("heading", { name: "Best save" }).waitFor();
  await expectAccessible(page);
  await reload(page);
  const awards = page.locator(".awards li");
  await awards.first().waitFor();
  expect(await awards.allTextContents()).toEqual([
    "LifeguardBoSaved a lost ball",
    "Steady handAdaStruck a putt that dropped",
  ]);
  expect((await bo.room.request("highlights")).round.awards.map(({ name }) => name)).toEqual(["Bo", "Ada"]);
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent("download"), press("Save picture")]);
  expect(readFileSync(await download.path()).readUInt32BE(16)).toBe(1200);
  await press("Copy picture");
  await page.getByText("Picture copied").waitFor();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);

  await page.goBack();
  await press("Watch hole 1");
  await page.locator(".replay .verdict", { hasText: "Bo saved it from the water" }).waitFor();
  expect(page.errors).toEqual([]);
});
