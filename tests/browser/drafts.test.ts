import { readFileSync } from "node:fs";
import { linkTo } from "@oneball/shared/course/link";
import { readCourse } from "@oneball/shared/course/read";
import { expect, test } from "vitest";
import { fixture } from "../support/courses.ts";
import { press, savedHoles } from "../support/editor.ts";
import { sharedGame } from "../support/game.ts";
import { reload, visit } from "../support/play.ts";

const game = sharedGame();

const RELEASED = fixture("draft-v1.json");
const TITLE = "Café Sampler ⛳";

/** Opens the address in a browser that holds these drafts, by id. */
function visitWith(drafts, address) {
  const localStorage = Object.entries(drafts).map(([id, value]) => ({ name: `oneball.draft.${id}`, value }));
  const origins = [{ origin: new URL(game.url).origin, localStorage }];
  return visit(game, address, { storageState: { cookies: [], origins } });
}

const storedDrafts = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith("oneball.draft."))
      .map(([, text]) => text),
  );
const name = (page) => page.getByLabel("Name", { exact: true });

test("a version 1 draft opens whole, its file is one press away, and a reload stays on the hole on show", async () => {
  const page = await visitWith({ old: RELEASED }, "?editor");
  expect(await name(page).inputValue()).toBe("Everything");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a file")]);
  expect(readCourse(readFileSync(await file.path()), "drawable")).toMatchObject(JSON.parse(RELEASED).course);

  await press(page, "1: Plain");
  await reload(page);
  expect(await name(page).inputValue()).toBe("Plain");
  expect(await storedDrafts(page)).toEqual([RELEASED]);
});

test("the first save asks the browser to keep its storage", async () => {
  const page = await visitWith({}, "?editor");
  await page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => window.asked++;
  });
  for (const typed of ["One", "Two"]) {
    await name(page).fill(typed);
    await expect.poll(() => savedHoles(page)).toMatchObject([{ name: typed }]);
  }
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("a double click deletes no course and adds no hole", async () => {
  const page = await visitWith({ one: RELEASED, two: RELEASED }, "?editor=one");
  await press(page, TITLE);
  await page.locator(".draft-list").getByRole("button", { name: "Delete" }).dblclick();
  await page.getByText("Delete this course?").waitFor();
  expect(await storedDrafts(page)).toHaveLength(2);
  await press(page, "Delete for good");
  await expect.poll(() => storedDrafts(page)).toHaveLength(1);
  await page.keyboard.press("Escape");

  // The second click lands on a tile of the dialog that the first one opens.
  await press(page, "Add a hole");
  await page.getByRole("button", { name: "Horseshoe" }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await page.locator(".holes > div > .tile").count()).toBe(2);
});

test("an address with no draft behind it is explained, but a new course that is reloaded is not", async () => {
  const page = await visitWith({}, "?editor=theirs");
  await page.getByText("This course is not in this browser").waitFor();
  await press(page, "Close");
  await page.waitForFunction(() => history.state.depth === 0, undefined, { polling: 25 });
  await reload(page);
  await name(page).waitFor();
  expect(await page.locator("dialog").count()).toBe(0);
});

test("a draft from a newer version is explained and never overwritten, even if another tab writes it meanwhile", async () => {
  const newer = RELEASED.replace('"version":1', '"version":2');
  const page = await visitWith({ old: RELEASED }, "?editor=old");
  await name(page).waitFor();
  const other = await page.context().newPage();
  await other.goto(`${game.url}healthz`);
  await other.evaluate((text) => localStorage.setItem("oneball.draft.old", text), newer);
  await page.waitForURL((url) => url.searchParams.get("editor") !== "old");
  await name(page).fill("Mine");
  await expect.poll(() => savedHoles(page)).toMatchObject([{ name: "Plain" }, { name: "Mine" }]);

  await page.goto(`${game.url}?editor=old&quality=low`);
  await page.getByText("version 2, which needs a newer Oneball").waitFor();
  expect(await storedDrafts(page)).toContain(newer);
});

test("a link opens as the same draft each time, until that draft is changed", async () => {
  const link = (await linkTo(new Blob([fixture("course-v1.json")]))).replace(
    "?course",
    "?editor&quality=low",
  );
  const page = await visitWith({}, link);
  async function draftsAfterOpening() {
    await page.goto(game.url + link);
    await expect.poll(() => savedHoles(page)).toHaveLength(2);
    return (await storedDrafts(page)).length;
  }
  await name(page).waitFor();
  expect(await draftsAfterOpening()).toBe(1);
  await name(page).fill("Changed");
  expect(await draftsAfterOpening()).toBe(2);
});
