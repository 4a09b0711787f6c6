// The real command with its default limits, under the heap cap and the open files that the docs name.
import { randomUUID } from "node:crypto";
import type { Course, CourseFile } from "@oneball/shared/course/format";
import { FULL_FORCE } from "@oneball/shared/motion/ball";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import type { GameState } from "@oneball/shared/protocol/state";
import { puttAt } from "@oneball/shared/solver/search";
import { Client, type Room } from "colyseus.js";
import { limitedCommand } from "../../tests/support/limited.ts";
import { freePort } from "../../tests/support/ports.ts";
import { type SpawnedServer, spawnServer } from "../../tests/support/server.ts";

/** How long a person looks at the hole before they putt. */
const AIMING_TICKS = TICKS_PER_SECOND;

export interface Capped extends SpawnedServer {
  /** Its metrics as they are now, by name and labels. One that has yet to count anything is 0. */
  scrape(): Promise<(name: string) => number>;
  upload(course: Course | CourseFile): Promise<string>;
  /** A person opens a room in `turns` mode, adds bots, and putts straight at the cup on each of their turns. */
  openRoom(course: Course | CourseFile, courseId: string, bots: number): Promise<Team>;
}

export interface Team {
  room: Room;
  state: GameState;
  /** For each of the bots' putts, the seconds of game time from the start of its turn. */
  botSeconds: number[];
}

let visitors = 0;

/** Each call gives another network address, so that only the limits of the whole server apply. */
export function newVisitor(): Record<string, string> {
  return { "x-forwarded-for": `2001:db8:${(++visitors).toString(16)}::1` };
}

function play(room: Room, { holes }: Course | CourseFile): Team {
  const team: Team = { room, state: room.state, botSeconds: [] };
  let botSince: number | undefined;
  let puttedAt = -Infinity;
  room.onStateChange(({ phase, phaseTick, tick, turn, ball, hole, players }: GameState) => {
    if (phase === "rolling" && botSince !== undefined)
      team.botSeconds.push((phaseTick - botSince) / TICKS_PER_SECOND);
    const mine = turn === room.sessionId;
    botSince = phase === "aiming" && players.get(turn)?.bot ? phaseTick : undefined;
    if (phase !== "aiming" || !mine || tick < Math.max(phaseTick, puttedAt) + AIMING_TICKS) return;
    const [cupX = 0, cupY = 0] = holes[hole]?.cup ?? [];
    const { x, y, power } = puttAt(ball, { x: cupX, y: cupY });
    room.send("roll", { x, y, force: power * FULL_FORCE });
    puttedAt = tick;
  });
  return team;
}

export async function withCapped<T>(use: (server: Capped) => Promise<T>): Promise<T> {
  const metricsPort = await freePort();
  const server = await spawnServer(
    ["--trust-proxy", "loopback", "--log-level", "warn", "--metrics-port", `${metricsPort}`],
    { command: limitedCommand({ heapMegabytes: 512, openFiles: 1024 }) },
  );
  try {
    return await use({
      ...server,
      async scrape() {
        const lines = (await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text()).split("\n");
        return (name) => Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
      },
      async upload(course) {
        const request = { method: "POST", headers: newVisitor(), body: JSON.stringify(course) };
        const response = await fetch(new URL("courses", server.url), request);
        if (!response.ok) throw new Error(await response.text());
        return (await response.json()).id;
      },
      async openRoom(course, courseId, bots) {
        const client = new Client(server.url, { headers: newVisitor() });
        const room = await client.create("game", { course: courseId, token: randomUUID() });
        room.reconnection.enabled = false;
        room.onMessage("*", () => {});
        for (let bot = 0; bot < bots; bot++) room.send("addBot");
        return play(room, course);
      },
    });
  } finally {
    await server.stop("SIGKILL");
  }
}

/** Call the result at the end of a stretch of time, for how busy the server was in it. */
export async function watchLoad(
  server: Capped,
): Promise<() => Promise<{ cores: number; lateShare: number }>> {
  const [before, began] = [await server.scrape(), performance.now()];
  return async () => {
    const after = await server.scrape();
    const grown = (name: string): number => after(name) - before(name);
    const upTo = (bound: string): number => grown(`oneball_tick_lateness_seconds_bucket{le="${bound}"}`);
    return {
      cores: (1000 * grown("process_cpu_seconds_total")) / (performance.now() - began),
      lateShare: 1 - upTo("0.0167") / upTo("+Inf"),
    };
  };
}

/** Runs `make` for each index, a few at a time, as people arrive. */
export async function inBatches<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  while (made.length < count) {
    const batch = Array.from({ length: Math.min(20, count - made.length) }, (_, at) =>
      make(made.length + at),
    );
    made.push(...(await Promise.all(batch)));
  }
  return made;
}
