import { expect, test } from "vitest";
import { screenshot } from "../support/browser.ts";
import { sharedGame } from "../support/game.ts";
import { host, until } from "../support/play.ts";

const game = sharedGame();

test("the host starts a quick three, hears of an upload that fails, and starts a random nine", async () => {
  const page = await host(game, { viewport: { width: 390, height: 664 } });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  async function openPicker() {
    await press("Menu");
    await press("Round");
    await page.getByText("Suggested for you").waitFor();
  }
  async function start(title, holes) {
    await page
      .getByRole("radio", { name: new RegExp(`^${title}`), checked: true })
      .waitFor({ timeout: 120_000 });
    await screenshot(page, `picker-${holes}`);
    await press("Start a new round");
    const { world } = await until(page, ({ world }) => world.course.title === title);
    expect(world.course.holes).toHaveLength(holes);
  }

  await openPicker();
  await page.getByRole("button", { name: "Quick three" }).dblclick();
  await start("Quick Three", 3);

  await openPicker();
  await page.route("**/courses", (route) => route.fulfill({ status: 507 }), { times: 1 });
  await press("Shuffle");
  await page.getByRole("alert").getByText("could not be made").waitFor();
  await press("Random nine");
  await start("Random Nine", 9);
});
