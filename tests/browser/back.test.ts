import { expect, test } from "vitest";
import { boardReady, goBack, press } from "../support/editor.ts";
import { sharedGame } from "../support/game.ts";
import { inGame, reload, visit } from "../support/play.ts";

const game = sharedGame();

const dialog = (page) => page.locator("dialog[open]");
const frontPage = (page) => page.getByRole("button", { name: "Make a hole" });

test("Back closes a room's menu on the same connection, and a menu that is closed otherwise leaves no entry", async () => {
  const page = await visit(game, "");
  await press(page, "Play");
  await inGame(page);
  const room = page.url();
  let sockets = 0;
  page.on("websocket", () => sockets++);

  await press(page, "Menu");
  await goBack(page, 1);
  await dialog(page).waitFor({ state: "detached" });
  await page.evaluate(() => history.forward());
  await press(page, "Menu");
  await page.keyboard.press("Escape");
  await dialog(page).waitFor({ state: "detached" });
  expect([page.url(), sockets]).toEqual([room, 0]);
  await goBack(page, 0);
  await frontPage(page).waitFor();

  await page.goForward();
  await press(page, "Menu");
  await dialog(page).waitFor();
  await reload(page);
  await inGame(page);
  expect(page.url()).toBe(room);
  await goBack(page, 0);
  await frontPage(page).waitFor();
  expect(page.errors).toEqual([]);
});

test("Back closes a test's menu, then the test, and a room that a dialog opened leads straight back to the editor", async () => {
  const page = await visit(game, "");
  await frontPage(page).click();
  await page.getByLabel("Name", { exact: true }).fill("Mine");
  await press(page, "Test");
  await press(page, "Menu");
  await goBack(page, 2);
  await dialog(page).waitFor({ state: "detached" });
  await inGame(page);
  await goBack(page, 1);
  await boardReady(page);
  expect(await page.getByRole("button", { name: "Undo" }).isEnabled()).toBe(true);

  await press(page, "Share");
  await press(page, "Play with friends");
  await page.waitForURL(/room/);
  await goBack(page, 0);
  expect(await page.getByLabel("Name", { exact: true }).inputValue()).toBe("Mine");
  await goBack(page, 0);
  await frontPage(page).waitFor();
  expect(page.errors).toEqual([]);
});
