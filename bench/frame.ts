// What a frame of the real page costs in a full room, on a slow line and a slow CPU.
import { setTimeout as sleep } from "node:timers/promises";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import type { Course, Hole } from "@oneball/shared/course/format";
import type { GameState } from "@oneball/shared/protocol/state";
import { Client, type Room } from "colyseus.js";
import { type Game, startGame } from "../tests/support/browser.ts";
import { join } from "../tests/support/play.ts";
import { uploadCourse } from "../tests/support/server.ts";
import { openSlowProxy } from "../tests/support/slow-proxy.ts";
import { timeRebuilds } from "./frame/rebuilds.ts";
import { type FrameCost, spareTheGpu, traceFrames } from "./frame/trace.ts";
import { median, percentile, type Report, rounded } from "./report.ts";

const CASES = [
  { players: 2, roundTripMs: 0 },
  { players: 16, roundTripMs: 250 },
];
const [WARM_SECONDS, ROUND_SECONDS, ROUNDS] = [15, 5, 3];

/** The last hole has the most on it. With this par it is not given up while it is measured. */
function uploadFinale(game: Game): Promise<string> {
  const course = BUILT_IN_COURSES[0] as Course;
  const finale = { ...(course.holes.at(-1) as Hole), par: 12 };
  return uploadCourse(game.url, { ...course, holes: [finale, finale, finale] });
}

/** Every puck circles the ball. The first player aims for a second, then putts. */
function play(first: Room, rooms: Room[]): () => void {
  let [beat, aimed] = [0, 0];
  const timer = setInterval(() => {
    const { ball, phase } = first.state as GameState;
    beat++;
    aimed = phase === "aiming" ? aimed + 1 : 0;
    const [x, y] = [Math.cos(beat / 30), Math.sin(beat / 30)];
    for (const [seat, room] of rooms.entries()) {
      const [angle, radius] = [beat / 5 + seat * 2.4, 12 + 3 * seat];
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

async function measure(
  game: Game,
  course: string,
  { players, roundTripMs }: (typeof CASES)[number],
): Promise<Report["rows"][number]> {
  const first = await new Client(game.url).create("game", { name: "Player 1", mode: "free", course });
  const rooms: Room[] = [first];
  while (rooms.length < players - 1)
    rooms.push(await new Client(game.url).joinById(first.roomId, { name: `Player ${rooms.length + 1}` }));
  const line = await openSlowProxy(game.url, { roundTripMs });
  // A phone's layout on few pixels.
  const screen = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 0.15 };
  const page = await join(game, `${line.url}?room=${first.roomId}`, "Watched", screen);
  await spareTheGpu(page);
  const stop = play(first, rooms);

  let drawCalls = 0;
  async function steer(seconds: number): Promise<void> {
    for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(30))
      await page.mouse.move(420 + 150 * Math.cos(Date.now() / 300), 200 + 80 * Math.sin(Date.now() / 300));
    drawCalls = Math.max(drawCalls, await page.evaluate("oneball.stage.figures().drawCalls"));
  }
  await steer(WARM_SECONDS);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const rounds: FrameCost[][] = [];
  while (rounds.length < ROUNDS)
    rounds.push(await traceFrames(game.browser, page, () => steer(ROUND_SECONDS)));

  stop();
  await page.context().close();
  line.close();
  await Promise.all(rooms.map((room) => room.leave()));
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
    Players: players,
    "Round trip ms": roundTripMs,
    "Frames/s": rounded(median(rounds.map((frames) => frames.length / ROUND_SECONDS))),
    "Draw calls": drawCalls,
    "Script p50 ms": figure("all", 0.5),
    "Script p95 ms": figure("all", 0.95),
    "Callback alone p95 ms": figure("drawing", 0.95),
    "Wall clock p95 ms": figure("wall", 0.95),
  };
}

export async function run(): Promise<Report[]> {
  const game = await startGame();
  const course = await uploadFinale(game);
  const rows: Report["rows"] = [];
  for (const each of CASES) rows.push(await measure(game, course, each));
  await game.stop();
  const method = `The built page in Chromium at 4x CPU slowdown and low quality, with each draw call cut to one triangle to spare the software GPU, on the last hole, with every cursor moving and the ball in play. Script is the main thread's CPU time in all script from one frame's start to the next, patches and input included, from Chromium's trace; under 60 frames a second, more of those fall into each frame. Medians of ${ROUNDS} rounds of ${ROUND_SECONDS} s.`;
  return [{ title: "A frame", method, rows }, await timeRebuilds()];
}
