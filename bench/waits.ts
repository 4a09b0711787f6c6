// What people wait for, each with a small input and a large one.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import type { Course } from "@oneball/shared/course/format";
import { SEATS } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import type { GameState } from "@oneball/shared/protocol/state";
import { Client, type Room } from "colyseus.js";
import type { Game } from "../tests/support/browser.ts";
import { inGame, putt } from "../tests/support/play.ts";
import { root, scratchFolder, spawnServer, uploadCourse } from "../tests/support/server.ts";
import { openSlowProxy } from "../tests/support/slow-proxy.ts";
import { courseOf, sprawling } from "./courses/heavy.ts";
import { median, type Report, rounded } from "./report.ts";
import { RUN, startBuiltGame } from "./waits/built.ts";
import { timeInPages } from "./waits/in-page.ts";
import { framesDrawn } from "./waits/timing.ts";

const RUNS = 3;
/** A wait that is longer than this is timed once. */
const LONG_MS = 5000;
const standard = BUILT_IN_COURSES[0] as Course;

async function elapsed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

function until(room: Room, check: (state: GameState) => unknown): Promise<void> {
  return new Promise((resolve) => {
    const listen = (state: GameState): void => {
      if (!check(state)) return;
      queueMicrotask(() => room.onStateChange.remove(listen));
      resolve();
    };
    room.onStateChange(listen);
  });
}

/** Runs the measurement in a room of this many people, given the first of them. */
async function inRoom(
  game: Game,
  people: number,
  options: object,
  measure: (host: Room) => Promise<number>,
): Promise<number> {
  const host = await new Client(game.url).create("game", options);
  const others = await Promise.all(
    Array.from({ length: people - 1 }, () => new Client(game.url).joinById(host.roomId)),
  );
  const ms = await measure(host);
  await Promise.all([host, ...others].map((room) => room.leave()));
  return ms;
}

async function warmStart(): Promise<number> {
  const began = performance.now();
  // `./run oneball serve` is `./run start` by another name.
  const server = await spawnServer([], { command: [RUN, "oneball"] });
  const ms = performance.now() - began;
  await server.stop();
  return ms;
}

function firstFrame(game: Game, people: number, course?: string, url = game.url): Promise<number> {
  return inRoom(game, people, { course }, async ({ roomId }) => {
    const page = await game.open("about:blank");
    const ms = await elapsed(async () => {
      await page.goto(`${url}?room=${roomId}&quality=low`, { waitUntil: "commit" });
      await page.locator("[name=name]").press("Enter");
      await inGame(page);
      await framesDrawn(page);
    });
    await page.context().close();
    return ms;
  });
}

/** Alone, with an empty cache, by way of the warm-up green. */
async function firstPutt(game: Game): Promise<number> {
  const page = await game.open("about:blank");
  const ms = await elapsed(async () => {
    await page.goto(`${game.url}?quality=low`, { waitUntil: "commit" });
    await page.locator("button.big").click();
    await page.locator(".lobby-start").click();
    await page.locator(".hole-sign.scored").waitFor();
    await putt(page, { x: 1, y: 0 }, 0.3);
  });
  await page.context().close();
  return ms;
}

function joining(game: Game, people: number): Promise<number> {
  return inRoom(game, people, {}, async ({ roomId }) => {
    const began = performance.now();
    const room = await new Client(game.url).joinById(roomId);
    await until(room, () => true);
    const ms = performance.now() - began;
    await room.leave();
    return ms;
  });
}

function newRound(game: Game, course: string): Promise<number> {
  return inRoom(game, 1, { mode: "practice" }, (host) =>
    elapsed(() => {
      host.send("start", { mode: "turns", course });
      return until(host, ({ courseId }) => courseId === course);
    }),
  );
}

/** From the bot's turn coming, after the host's tap, to its putt. */
function botsMove(game: Game, course: string): Promise<number> {
  return inRoom(game, 1, { course }, async (host) => {
    host.send("addBot");
    await until(host, ({ players }) => players.size === 2);
    host.send("roll", { x: 1, y: 0, force: 0.02 });
    await until(host, ({ turn, phase }) => turn !== host.sessionId && phase === "aiming");
    const since = host.state.phaseTick;
    await until(host, ({ strokes, turn }) => strokes === 2 || turn === host.sessionId);
    return ((host.state.phaseTick - since) * 1000) / TICKS_PER_SECOND;
  });
}

function check(course: object): Promise<number> {
  const file = join(scratchFolder(), "course.json");
  writeFileSync(file, JSON.stringify(course));
  return elapsed(() => {
    const { stdout } = spawnSync(process.execPath, [join(root, "bin/oneball.js"), "check", "--json", file], {
      maxBuffer: Infinity,
    });
    if (!JSON.parse(stdout.toString()).valid) throw new Error("The benchmark's course is not valid.");
  });
}

export async function run(): Promise<Report[]> {
  const game = await startBuiltGame();
  const holes = (count: number): Course => ({ ...standard, holes: standard.holes.slice(0, count) });
  const first = await uploadCourse(game.url, holes(1));
  const last = await uploadCourse(game.url, { ...standard, holes: standard.holes.slice(-1) });
  const huge = await uploadCourse(game.url, courseOf([sprawling()]));
  const full = SEATS + ROOM_LIMITS.spectators;
  const fourfold = { ...standard, holes: [1, 2, 3, 4].flatMap(() => standard.holes) };

  const far = await openSlowProxy(game.url, { roundTripMs: 250 });

  const waits: [string, string, () => Promise<number>][] = [
    ["A warm start", "", warmStart],
    ["Front page to a putt in a round", "alone", () => firstPutt(game)],
    ["Link to first frame", "1 other player", () => firstFrame(game, 1)],
    ["Link to first frame", `${full - 1} others`, () => firstFrame(game, full - 1)],
    ["Link to first frame", "a hole at the size limit", () => firstFrame(game, 1, huge)],
    ["Link to first frame", "1 other player, at 250 ms", () => firstFrame(game, 1, undefined, far.url)],
    ["Link to first frame", "a hole at the size limit, at 250 ms", () => firstFrame(game, 1, huge, far.url)],
    ["Joining, to the first state", "1 other player", () => joining(game, 1)],
    ["Joining, to the first state", `${full - 1} others`, () => joining(game, full - 1)],
    ["A new round, to its state", "the first hole", () => newRound(game, first)],
    ["A new round, to its state", "a hole at the size limit", () => newRound(game, huge)],
    ["A bot's putt, aiming included", "the first hole", () => botsMove(game, first)],
    ["A bot's putt, aiming included", "the last hole", () => botsMove(game, last)],
    ["A bot's putt, aiming included", "a hole at the size limit", () => botsMove(game, huge)],
    ["check", "1 hole", () => check(holes(1))],
    ["check", `${standard.holes.length} holes`, () => check(standard)],
    ["check", `${fourfold.holes.length} holes`, () => check(fourfold)],
    ["check", "a hole at the size limit", () => check(courseOf([sprawling()]))],
  ];

  const rows: Report["rows"] = [];
  for (const [wait, input, measure] of waits) {
    const times: number[] = [];
    while (times.length < RUNS && (times[0] ?? 0) < LONG_MS) times.push(await measure());
    rows.push({ wait, input, ms: rounded(median(times)) });
  }
  far.close();
  const inPages = await timeInPages(game);
  await game.stop();
  const method = `The built command, stock clients, and Chromium drawing in software at low quality, all on loopback. Medians of ${RUNS} runs, or one run of over ${LONG_MS / 1000} s.`;
  return [{ title: "Waits", method, rows }, inPages];
}
