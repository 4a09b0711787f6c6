import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { sharedGame } from "../support/game.ts";
import { courseWith } from "../support/green.ts";
import { confirmed, inGame, reload, until, visit } from "../support/play.ts";
import { seated } from "../support/players.ts";
import { uploadCourse } from "../support/server.ts";
import { slowProxy } from "../support/slow-proxy.ts";
import { openTournament, SHORT_HOLE, SINK, TAP, tournamentAt } from "../support/tournament.ts";

const game = sharedGame(["--timeouts", JSON.stringify({ countdown: 1 })]);

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

test("an organiser opens a tournament, and after a reload starts it and ends it", async () => {
  const page = await visit(game, "");
  await press(page, "Tournament");
  await page.getByRole("slider").press("ArrowRight");
  await page.getByRole("radio", { name: /Free for all/ }).check();
  await expectAccessible(page);
  await press(page, "Open the tournament");
  await page.getByText("Nobody has joined yet").waitFor();

  const tournament = tournamentAt(game.url, { code: new URL(page.url()).searchParams.get("room") });
  expect(await tournament.standings()).toMatchObject({ mode: "free", teamSize: 5 });
  const ada = await seated(tournament.join("Ada"));
  await reload(page);
  await page.getByText("1 person in 1 team").waitFor();
  await expectAccessible(page);
  await press(page, "Start");
  await expect.poll(() => ada.state.lobby).toBe(false);
  await press(page, "End it");
  await page.getByRole("dialog").getByRole("button", { name: "End it" }).click();
  await page.getByText("It ended before anyone finished a hole").waitFor();
  expect(page.errors).toEqual([]);
});

test("a player is dealt in, changes team by keys, keeps it through a reload, and sees the podium", async () => {
  const course = await uploadCourse(game.url, courseWith(SHORT_HOLE));
  const tournament = await openTournament(game.url, { course, mode: "free" });
  const ada = await seated(tournament.join("Ada"));
  const page = await visit(game, `?room=${tournament.code}`);
  await page.getByRole("textbox").fill("Bo");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await page.getByText("You are with the Foxes").waitFor();
  await inGame(page);
  await page.keyboard.press("c");
  await page.getByRole("button", { name: "New team" }).press("Enter");
  await page.getByText("You are with the Dolphins").waitFor();
  await expect.poll(() => ada.state.players.size).toBe(1);

  await reload(page);
  await page.getByText("You are with the Dolphins").waitFor();
  expect(page.url()).not.toContain((await confirmed(page)).code);
  await tournament.start();
  await expect.poll(() => ada.state.lobby).toBe(false);
  ada.room.send("roll", SINK);
  await page.locator(".leaders", { hasText: /1Foxes.*−2/ }).waitFor();
  await page.evaluate((putt) => window.oneball.session.roll(putt), TAP);
  await until(page, ({ world }) => world.strokes === 1);
  await expectAccessible(page);

  await tournament.end();
  await page.getByText("The Foxes win!").waitFor();
  await expectAccessible(page);
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await inGame(page);
  expect(page.errors).toEqual([]);
});

test("a player who leaves while the link is down, and comes back, keeps the seat", async () => {
  const tournament = await openTournament(game.url);
  const proxy = await slowProxy(game.url);
  const page = await visit(game, `${proxy.url}?room=${tournament.code}`);
  await press(page, "Join any team");
  await inGame(page);
  const { promise: held, resolve: hold } = Promise.withResolvers();
  await page.route("**/matchmake/**", hold, { times: 1 });
  proxy.cut();
  const attempt = (await held).request();
  await press(page, "Menu");
  await press(page, "Leave");
  await page.getByRole("button", { name: "Make a hole" }).waitFor();
  expect(attempt.failure()).toBe(null);

  await page.goBack();
  await inGame(page);
  // Had it gone on, it would have taken the seat over, and given it up.
  expect(attempt.failure()).not.toBe(null);
  expect((await confirmed(page)).seat).toBe(0);
});
