// A change of theme, the highlights, team pars and a tournament's standings, each as a person meets it.
import { setImmediate as yieldNow } from "node:timers/promises";
import type { GameRoom } from "@oneball/server/room/room";
import type { Course, HoleFile } from "@oneball/shared/course/format";
import { linkTo } from "@oneball/shared/course/link";
import { matchMaker } from "colyseus";
import { Client } from "colyseus.js";
import type { Page } from "playwright-core";
import type { Game, PageOptions, WatchedPage } from "../../tests/support/browser.ts";
import { boardReady, press } from "../../tests/support/editor.ts";
import { join, visit } from "../../tests/support/play.ts";
import { restlessPlayers } from "../../tests/support/recordings.ts";
import { playPatch } from "../../tests/support/rounds.ts";
import { startTestServer, uploadCourse } from "../../tests/support/server.ts";
import { openTournament } from "../../tests/support/tournament.ts";
import { courseOf } from "../courses/heavy.ts";
import { framesDrawn, gpuCaughtUp, type Timing, timeInPage } from "./timing.ts";

async function closing(page: WatchedPage, timing: Promise<Timing>): Promise<Timing> {
  await timing;
  if (page.errors.length > 0) throw new Error(page.errors.join("\n"));
  await page.context().close();
  return timing;
}

async function openEditor(game: Game, hole: HoleFile, options?: PageOptions): Promise<WatchedPage> {
  const link = await linkTo(new Blob([JSON.stringify(courseOf([{ ...hole, theme: undefined }]))]));
  const page = await visit(game, link.replace("?course", "?editor"), options);
  await boardReady(page);
  return page;
}

/** The meadow stands in until the theme has come, and the theme is known by its new shaders. */
async function timeNewTheme(page: Page, choose: () => unknown): Promise<Timing> {
  const watch = await page.evaluateHandle(() => ({
    compiled: new Promise<void>((resolve) => {
      const { linkProgram } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.linkProgram = function (program): void {
        linkProgram.call(this, program);
        resolve();
      };
    }),
  }));
  await gpuCaughtUp(page);
  return timeInPage(page, async () => {
    await choose();
    await watch.evaluate(({ compiled }) => compiled);
    await gpuCaughtUp(page);
  });
}

export async function themeInEditor(game: Game, hole: HoleFile): Promise<Timing> {
  const page = await openEditor(game, hole);
  return closing(
    page,
    timeNewTheme(page, () => page.getByLabel("Setting").selectOption({ index: 4 })),
  );
}

/** The host starts a round on the same hole, in the canyon. */
export async function themeInPlay(game: Game, hole: HoleFile): Promise<Timing> {
  const inTheme = (theme: HoleFile["theme"]): Promise<string> =>
    uploadCourse(game.url, courseOf([{ ...hole, theme }]));
  const [meadow, canyon] = [await inTheme("meadow"), await inTheme("canyon")];
  const host = await new Client(game.url).create("game", { course: meadow });
  const page = await join(game, `?room=${host.roomId}`, "Ada");
  await page.waitForLoadState("networkidle");
  await framesDrawn(page);
  const timing = await closing(
    page,
    timeNewTheme(page, () => host.send("start", { mode: "turns", course: canyon })),
  );
  await host.leave();
  return timing;
}

/** From "Find par" to the answer for every size of team. The board is not drawn, or it would take the worker's core. */
export async function teamPars(game: Game, hole: HoleFile): Promise<Timing> {
  const page = await openEditor(game, hole, { drawn: false });
  const progress = page.locator(".par-finder progress");
  return closing(
    page,
    timeInPage(page, async () => {
      await press(page, "Find par");
      await progress.waitFor();
      await progress.waitFor({ state: "detached" });
      await page.locator(".solver-result", { hasText: /teams/i }).waitFor();
    }),
  );
}

/** From the end of the round to its first clip. The server is in this process, to play the round at once. */
export async function highlights(game: Game, course: Course, players: number): Promise<Timing> {
  const server = await startTestServer({ client: game.client });
  const client = new Client(server.url);
  const host = await client.create("game", { mode: "free", course: await uploadCourse(server.url, course) });
  const rooms = [host];
  while (rooms.length < players) rooms.push(await client.joinById(host.roomId));
  for (const room of rooms) room.onMessage("*", () => {});
  const played = (matchMaker.getLocalRoomById(host.roomId) as GameRoom).game;
  const { world } = played.match;
  const inputsFor = restlessPlayers(1);
  for (let patch = 0; world.hole < course.holes.length - 1; patch++) {
    playPatch(played, inputsFor(world));
    if (patch % 100 === 0) await yieldNow();
  }
  const page = await join(game, `${server.url}?room=${host.roomId}`, "Ada");
  await page.waitForLoadState("networkidle");
  await framesDrawn(page);
  while (world.phase !== "finished") playPatch(played, inputsFor(world));
  const timing = await closing(
    page,
    timeInPage(page, () => page.locator(".clip-caption").waitFor()),
  );
  await Promise.all(rooms.map((room) => room.leave()));
  await server.stop();
  return timing;
}

/** From opening the big screen's link, with an empty cache, to every team's row. */
export async function standings(game: Game, teams: number, teamSize: number): Promise<Timing> {
  const tournament = await openTournament(game.url, { teamSize });
  const rooms = await Promise.all(
    Array.from({ length: teams * teamSize }, (_, index) => tournament.join(`Player ${index}`)),
  );
  await tournament.start();
  const page = await game.open("about:blank");
  const began = performance.now();
  await page.goto(`${game.url}?room=${tournament.code}&screen`, { waitUntil: "commit" });
  const loading = performance.now() - began;
  const { wait, block } = await closing(
    page,
    timeInPage(page, () =>
      page
        .locator(".standings li")
        .nth(teams - 1)
        .waitFor(),
    ),
  );
  await tournament.end();
  await Promise.all(rooms.map((room) => room.leave()));
  return { wait: loading + wait, block };
}
