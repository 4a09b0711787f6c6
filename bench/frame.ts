// What a frame of the real page costs in a full room, on a slow line and a slow CPU.
import { setTimeout as sleep } from "node:timers/promises";
import { BUILT_IN_COURSES, BUILT_IN_HOLES } from "@oneball/shared/course/built-in";
import type { Course, Hole } from "@oneball/shared/course/format";
import { withPars } from "@oneball/shared/course/write";
import type { GameState } from "@oneball/shared/protocol/state";
import { Client, type Room } from "colyseus.js";
import type { Page } from "playwright-core";
import { buildClient, type Game, gameOn } from "../tests/support/browser.ts";
import { join, visit } from "../tests/support/play.ts";
import { spawnServer, uploadCourse } from "../tests/support/server.ts";
import { openSlowProxy } from "../tests/support/slow-proxy.ts";
import { reserveCore, timeSums } from "./frame/cpu.ts";
import { timeRebuilds } from "./frame/rebuilds.ts";
import { type FrameCost, frameRate, spareTheGpu, traceFrames } from "./frame/trace.ts";
import { median, percentile, type Report, rounded } from "./report.ts";

const CASES = [
  { bare: true, players: 16, roundTripMs: 250 },
  { bare: false, players: 2, roundTripMs: 0 },
  { bare: false, players: 16, roundTripMs: 250 },
];
const SLOWDOWNS = [1, 4];
const [WARM_SECONDS, ROUND_SECONDS, ROUNDS] = [15, 5, 3];
/** A phone's layout on few pixels. */
const SCREEN = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 0.15 };
/** Putting the canvas and the HUD together is a GPU's work, and in software it takes a whole core. */
const NO_COMPOSITING = "--disable-gl-drawing-for-tests";

/** No built-in hole takes more draw calls. */
const BUSIEST = "Jack-in-the-Box";
const TARGET_RATIO = 2.5;

/** With this par it is not given up while it is measured. */
function uploadBusiest(game: Game): Promise<string> {
  const course = BUILT_IN_COURSES[0] as Course;
  const hole = withPars(BUILT_IN_HOLES.find(({ name }) => name === BUSIEST) as Hole, 12);
  return uploadCourse(game.url, { ...course, holes: [hole, hole, hole] });
}

/** Every puck circles the ball. The first player aims for a second, then putts. */
function play(first: Room, rooms: Room[]): () => void {
  let [patches, aimed] = [0, 0];
  const timer = setInterval(() => {
    const { ball, phase } = first.state as GameState;
    patches++;
    aimed = phase === "aiming" ? aimed + 1 : 0;
    const [x, y] = [Math.cos(patches / 30), Math.sin(patches / 30)];
    for (const [seat, room] of rooms.entries()) {
      const [angle, radius] = [patches / 5 + seat * 2.4, 12 + 3 * seat];
      const aim = seat === 0 && aimed ? { aim: [x * 0.7, y * 0.7] } : {};
      room.send("cursor", {
        x: ball.x + radius * Math.cos(angle),
        y: ball.y + radius * Math.sin(angle),
        ...aim,
      });
    }
    if (aimed === 20) first.send("roll", { x, y, force: 0.9 });
  }, 50);
  return () => clearInterval(timer);
}

async function moveMouse(page: Page, seconds: number): Promise<void> {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(30))
    await page.mouse.move(420 + 150 * Math.cos(Date.now() / 300), 200 + 80 * Math.sin(Date.now() / 300));
}

async function timeFrames(game: Game, page: Page): Promise<Report["rows"][number]> {
  const rounds: FrameCost[][] = [];
  let drawCalls = 0;
  while (rounds.length < ROUNDS) {
    rounds.push(await traceFrames(game.browser, page, () => moveMouse(page, ROUND_SECONDS)));
    drawCalls = Math.max(drawCalls, await page.evaluate("window.oneball?.stage.figures().drawCalls ?? 1"));
  }
  const figure = (part: keyof FrameCost, share: number): number =>
    rounded(
      median(
        rounds.map((frames) =>
          percentile(
            frames.map((frame) => frame[part]),
            share,
          ),
        ),
      ),
    );
  return {
    "Frames/s": rounded(median(rounds.map(frameRate))),
    "Draw calls": drawCalls,
    "Script p50 ms": figure("all", 0.5),
    "Script p95 ms": figure("all", 0.95),
    "Callback alone p95 ms": figure("drawing", 0.95),
    "Wall clock p95 ms": figure("wall", 0.95),
  };
}

async function measure({ bare, players, roundTripMs }: (typeof CASES)[number]): Promise<Report["rows"]> {
  const client = await buildClient(bare ? `${import.meta.dirname}/frame/bare` : undefined);
  const game = await gameOn(spawnServer(["--client", client]), client, [NO_COMPOSITING]);
  const course = await uploadBusiest(game);
  const first = await new Client(game.url).create("game", { name: "Player 1", mode: "free", course });
  const rooms: Room[] = [first];
  while (rooms.length < players - 1)
    rooms.push(await new Client(game.url).joinById(first.roomId, { name: `Player ${rooms.length + 1}` }));
  const line = await openSlowProxy(game.url, { roundTripMs });
  const link = `${line.url}?room=${first.roomId}`;
  const page = await (bare ? visit(game, link, SCREEN) : join(game, link, "Watched", SCREEN));
  await spareTheGpu(page);
  const stop = play(first, rooms);
  await moveMouse(page, WARM_SECONDS);

  const release = await reserveCore(game);
  const devtools = await page.context().newCDPSession(page);
  const rows: Report["rows"] = [];
  let fullSpeed: number | undefined;
  for (const rate of SLOWDOWNS) {
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    const figures = await timeFrames(game, page);
    const sums = await timeSums(page);
    fullSpeed ??= sums;
    rows.push({
      Page: bare ? "Bare" : "Oneball",
      Players: players,
      "Round trip ms": roundTripMs,
      Slowdown: rate,
      "As measured": rounded(sums / fullSpeed),
      ...figures,
    });
  }
  release();
  stop();
  if (page.errors.length > 0 || first.state.players.size !== players)
    throw new Error(`The page was not playing. ${page.errors.join("\n")}`);
  await Promise.all(rooms.map((room) => room.leave()));
  line.close();
  await game.stop();
  return rows;
}

export async function run(): Promise<Report[]> {
  const rows: Report["rows"] = [];
  for (const each of CASES) rows.push(...(await measure(each)));
  const p95 = (row?: Report["rows"][number]): number => Number(row?.["Script p95 ms"]);
  for (const row of rows) {
    const bare = rows.find(
      ({ Page, Players, Slowdown }) =>
        Page === "Bare" && Players === row.Players && Slowdown === row.Slowdown,
    );
    if (!bare || bare === row) continue;
    const ratio = p95(row) / p95(bare);
    Object.assign(row, {
      "p95 against bare": rounded(ratio),
      Target: TARGET_RATIO,
      Met: ratio <= TARGET_RATIO ? "yes" : "no",
    });
  }
  const method = `The built page in Chromium at low quality, on ${BUSIEST}, with every cursor moving, the ball in play and its path drawn. The bare page only decodes patches, sends its cursor and draws one triangle with three. To spare the software GPU, each draw call is cut to one triangle and nothing is composited. On Linux the main thread has a core to itself. Script is its CPU time in all script from one frame's start to the next, patches and input included, from Chromium's trace. Medians of ${ROUNDS} rounds of ${ROUND_SECONDS} s.`;
  return [{ title: "A frame", method, rows }, await timeRebuilds()];
}
