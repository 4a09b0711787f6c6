import { playerAt } from "@oneball/shared/match/world";
import { expect, test } from "vitest";
import { screenshot } from "../support/browser.ts";
import { sharedGame } from "../support/game.ts";
import {
  chooseMode,
  confirmed,
  drawBack,
  host,
  inviteLink,
  join,
  powerOf,
  putt,
  screenAt,
  sink,
  startHole,
  until,
} from "../support/play.ts";

const game = sharedGame();

test("three browsers join by the invite link, take turns, finish a hole and agree on the ball and the score", async () => {
  const ada = await host(game, { name: "Ada" });
  const link = await inviteLink(ada);
  const bo = await join(game, link, "Bo");
  const cy = await join(game, link, "Cy");
  const pages = [ada, bo, cy] as const;
  for (const page of pages)
    await expect.poll(() => page.locator(".team li").allTextContents()).toEqual(["Ada", "Bo", "Cy"]);
  // On a slow machine Ada's turn may have run out while the others joined.
  for (const page of pages) await page.mouse.move(320, 320);
  await until(ada, ({ world }) => world.players.every(({ steering, skipped }) => steering && !skipped));
  await chooseMode(ada, "turns");
  for (const page of pages) await until(page, ({ world }) => world.holeTick > 0);
  expect(await ada.locator(".prompt [role=status]").textContent()).toContain("Your putt");
  expect(await bo.locator(".prompt [role=status]").textContent()).toContain("Ada is putting");

  // Out of turn, a drag leads the puck.
  const spot = await screenAt(bo, { x: 20, y: 25 });
  await bo.mouse.move(spot.x + 60, spot.y);
  await bo.mouse.down();
  await bo.mouse.move(spot.x, spot.y);
  await bo.mouse.up();
  await until(cy, ({ world }) => {
    const puck = playerAt(world, 1)?.spring;
    return puck && Math.hypot(puck.x - 20, puck.y - 25) < 1 && puck.vx === 0;
  });

  await drawBack(ada, { x: 1, y: 0 }, 0.3);
  await until(cy, ({ world }) => Math.abs(powerOf(world, 0) - 0.3) < 0.02);
  await ada.mouse.up();
  await putt(bo, { x: 1, y: 0 }, 0.2);

  const resting = await Promise.all(pages.map((page) => until(page, ({ world }) => world.turn === 2)));
  for (const { world } of resting) expect([world.strokes, world.ball]).toEqual([2, resting[0]?.world.ball]);
  expect(resting[0]?.world.ball.x).toBeGreaterThan((resting[0]?.world.course.holes[0]?.tee[0] ?? 0) + 60);

  await screenshot(cy, "team-playing");
  await sink(cy, ada, bo);
  const after = await Promise.all(pages.map((page) => until(page, ({ world }) => world.hole === 1)));
  const { card, ball } = (await confirmed(ada)).world;
  expect(card[0]).toMatchObject({ putters: 0b111 });
  expect(card[0]?.sankBy).toBeGreaterThanOrEqual(0);
  for (const { world } of after) expect([world.card, world.ball, world.strokes]).toEqual([card, ball, 0]);
  for (const page of pages) {
    await page.locator(".hole-sign").click();
    expect(await page.locator("dialog .score").allTextContents()).toEqual([String(card[0]?.strokes)]);
    expect(page.errors).toEqual([]);
  }
  await screenshot(bo, "team-scorecard");
});

test("two arrows make one stroke, even after a click; both players are credited, and the host starts the next round", async () => {
  const ada = await host(game, { mode: "together" });
  const bo = await join(game, await inviteLink(ada), "Bo");
  await startHole(ada, {}, "together");
  await bo.getByText("Lawn").first().waitFor();
  await bo.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));

  await drawBack(bo, { x: 1, y: -0.2 }, 0.95);
  await putt(ada, { x: 1, y: 0.2 }, 0.95);
  await ada.mouse.click(320, 330);
  await bo.mouse.up();

  for (const page of [ada, bo]) {
    await page.locator(".awards").waitFor();
    await page.keyboard.press("Escape");
  }
  await ada.getByRole("dialog", { name: "Round complete" }).waitFor();
  await bo.getByText("Ada can start the next round").waitFor();
  expect(await bo.locator(".credits tbody tr").allTextContents()).toEqual(["Ada100", "Bo100"]);
  expect(await bo.locator(".round-total").textContent()).toContain("1 under par");
  await ada.getByRole("button", { name: "Play again" }).click();
  await bo.getByRole("dialog").waitFor({ state: "detached" });
  expect((await confirmed(bo)).world).toMatchObject({ card: [], strokes: 0, phase: "aiming" });
});
