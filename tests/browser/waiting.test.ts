import { expect, test } from "vitest";
import { press } from "../support/editor.ts";
import { sharedGame } from "../support/game.ts";
import { visit } from "../support/play.ts";

const game = sharedGame();

/** Requests for this path get no answer. `next` resolves with the next one that is made, and `dropped` counts those given up. */
async function hang(page, path) {
  const held = [];
  const requests = {
    dropped: 0,
    next: () =>
      expect
        .poll(() => held.length)
        .toBe(1)
        .then(() => held.pop()),
  };
  await page.route(game.url + path, (route) => void held.push(route));
  page.on("requestfailed", (request) => request.url() === game.url + path && requests.dropped++);
  return requests;
}

/** Timers of 5 s or more fire only when the returned function is called, however slow the machine is. */
async function holdTimeouts(page) {
  await page.evaluate(() => {
    const start = setTimeout;
    window.held = [];
    window.setTimeout = (act, ms, ...rest) => (ms >= 5000 ? -held.push(act) : start(act, ms, ...rest));
  });
  return () => page.evaluate(() => held.splice(0).map((act) => act()));
}

test("the daily page can be cancelled, gives up on a server that hangs, and tries again", async () => {
  const page = await visit(game, "");
  const requests = await hang(page, "daily");
  const timeOut = await holdTimeouts(page);
  await press(page, "Daily hole");
  await requests.next();
  await press(page, "Cancel");
  await expect.poll(() => requests.dropped).toBe(1);

  await press(page, "Daily hole");
  await requests.next();
  await timeOut();
  await press(page, "Try again");
  await (await requests.next()).continue();
  await page.waitForURL(/room/);
});

test("Share gives a link while the server hangs, and its upload is cancelled, closed or timed out", async () => {
  const page = await visit(game, "?editor");
  const [info, uploads] = [await hang(page, "info"), await hang(page, "courses")];
  const timeOut = await holdTimeouts(page);
  await press(page, "Share");
  await info.next();
  await press(page, "Play with friends");
  await uploads.next();
  await timeOut();
  await page.getByText("The server did not answer").waitFor();
  await expect.poll(() => page.getByLabel("Course link").inputValue()).toContain(`${game.url}?course#`);

  for (const way of ["Cancel", "Close"]) {
    await press(page, "Play with friends");
    await uploads.next();
    await press(page, way);
  }
  await expect.poll(() => uploads.dropped).toBe(3);

  await press(page, "Share");
  await press(page, "Play with friends");
  await (await uploads.next()).fulfill({ status: 507, json: { error: "The store is full." } });
  await page.getByText("The server has no room for another course").waitFor();
  expect(page.url()).toContain("?editor");
});
