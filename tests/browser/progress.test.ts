import { readFileSync } from "node:fs";
import { HOLE_TEXT } from "@oneball/shared/course/holes/text";
import { FIRST_DAILY } from "@oneball/shared/daily/date";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { fixture } from "../support/courses.ts";
import { sharedGame } from "../support/game.ts";
import { confirmed, inGame, reload, until, visit } from "../support/play.ts";
import { create } from "../support/players.ts";
import { uploadCourse } from "../support/server.ts";
import { TAP_INS } from "../support/store.ts";

const game = sharedGame();
const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
/** Gold, silver, bronze, challenges, saves, assists and aces. */
const summary = (page) => page.locator(".progress-summary dd").allTextContents();
const openFile = (page, content) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "mine.json", mimeType: "", buffer: Buffer.from(content) });

async function enter(page) {
  await page.locator("[name=name]").press("Enter");
  await inGame(page);
}

async function savedFile(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as a file").first().click(),
  ]);
  return readFileSync(await download.path());
}

test("a medal unlocks a look that others see, a reload counts nothing twice, and a file carries it all", async () => {
  const hole = { ...TAP_INS.holes[0], ...HOLE_TEXT.goldfish };
  const course = await uploadCourse(game.url, { ...TAP_INS, title: "Quick Three", holes: [hole, hole] });
  const watcher = await create(game.url, { course, watch: true });
  const skins = () => [...watcher.state.players.values()].map(({ skin }) => skin);
  const page = await visit(game, `?room=${watcher.code}`);
  await enter(page);
  const toasts = Promise.all(
    ["Gold medal! Goldfish", "New look for your puck: Comet"].map((line) => page.getByText(line).waitFor()),
  );
  await page.evaluate(() => window.oneball.session.roll({ x: 1, y: 0, force: 0.3 }));
  await toasts;
  await expect.poll(skins).toEqual(["comet"]);

  await reload(page);
  await inGame(page);
  expect(skins()).toEqual(["comet"]);
  await page.goto(`${game.url}?quality=low`);
  await button(page, /Progress/).click();
  await button(page, "File").click();
  expect(await summary(page)).toEqual(["1", "0", "0", "0", "0", "0", "1"]);
  const file = await savedFile(page);

  const other = await visit(game, "");
  await openFile(other, fixture("progress-v1.json"));
  await other.getByText("has been added").waitFor();
  await openFile(other, file.subarray(0, -2));
  await other.getByText("not valid JSON").waitFor();
  for (const answer of ["has been added", "already have"]) {
    await openFile(other, file);
    await other.getByText(answer).waitFor();
    expect(await summary(other)).toEqual(["3", "1", "3", "1", "3", "15", "2"]);
  }
  expect([...page.errors, ...other.errors]).toEqual([]);
});

test("the calendar goes by the server's date, and a late play is marked and starts no streak", async () => {
  const { date: today } = await (await fetch(`${game.url}daily`)).json();
  const page = await visit(game, "?daily=2999-01-01");
  await page.clock.setSystemTime("2999-06-01");
  await button(page, "Calendar").click();
  const open = page.locator(".calendar-month > button:enabled");
  await open.first().waitFor();
  expect([await open.count(), await button(page, "Month after").isEnabled()]).toEqual([
    Number(today.slice(8)),
    false,
  ]);
  await expectAccessible(page);

  while (await button(page, "Month before").isEnabled()) await button(page, "Month before").click();
  await open.first().click();
  await button(page, "Play").click();
  await enter(page);
  expect((await confirmed(page)).world.course.title).toContain(FIRST_DAILY);
  await page.evaluate(() => window.oneball.session.roll({ x: 1, y: 0, force: 0.012 }));
  await until(page, ({ world }) => world.phase === "aiming" && world.strokes === 1);
  await page.evaluate(() => window.oneball.session.send("giveUp", undefined));
  await page.locator(".daily-result", { hasText: `Played late ${game.url}?daily=${FIRST_DAILY}` }).waitFor();

  await page.goBack();
  await page.goBack();
  await page.getByText("No streak yet").waitFor();
  const { days, lateDays } = JSON.parse(await page.evaluate(() => localStorage["oneball.progress"]));
  expect([days, Object.keys(lateDays)]).toEqual([{}, [FIRST_DAILY]]);
});

test("where storage is blocked the page says so, and still has it all for the file", async () => {
  const page = await game.open("about:blank");
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await page.goto(`${game.url}?progress=file&quality=low`);
  await openFile(page, fixture("progress-v1.json"));
  await page.getByText("full or blocked").waitFor();
  await button(page, "Front page").click();
  await button(page, /Not all kept/).click();
  expect(JSON.parse(await savedFile(page))).toEqual(JSON.parse(fixture("progress-v1.json")));
});

test("if the code that keeps progress cannot be loaded, a toast says so and play goes on", async () => {
  const page = await visit(game, "?room");
  await page.route("**/recorder-*.js", (route) => route.abort());
  await enter(page);
  await page.evaluate(() => window.oneball.session.roll({ x: 1, y: 0, force: 0.012 }));
  await page.locator(".toasts", { hasText: "This part did not load" }).waitFor();
  await until(page, ({ world }) => world.phase === "aiming" && world.strokes === 1);
  expect(await page.locator(".notice").count()).toBe(0);
});
