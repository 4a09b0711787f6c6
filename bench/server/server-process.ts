// One of the servers, alone in a process.
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { getHeapSpaceStatistics } from "node:v8";
import type { GameRoom } from "@oneball/server/room/room";
import { type Layout, layoutOf } from "@oneball/shared/course/layout";
import { holeOf, type World } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import type { Room } from "colyseus";
import { type WebSocket, WebSocketServer } from "ws";
import { answerCalls, cpuMicros } from "./child.ts";
import {
  coursesOf,
  isOneball,
  type MemoryReading,
  ROOM_PLAYERS,
  type ServerReading,
  type Variant,
} from "./variants.ts";

const HOST = "127.0.0.1";
const PLENTY = 1_000_000;

const pinned = new Set<Layout>();

let readTicks = async (): Promise<Omit<ServerReading, "cpuMicros">> => ({ ticks: 0, lateTicks: 0 });

/** With `watched`, its metrics are on, which is how its lateness is read. */
async function serveOneball(variant: Variant, folder: string, watched: boolean): Promise<number> {
  const { startServer } = await import("@oneball/server/server");
  const courses = join(folder, "courses");
  mkdirSync(courses);
  for (const course of coursesOf(variant))
    writeFileSync(join(courses, `${course.title}.json`), JSON.stringify(course));
  const server = await startServer({
    port: 0,
    host: HOST,
    data: join(folder, "data"),
    courses,
    logLevel: "error",
    metricsPort: watched ? 0 : undefined,
    maxRooms: PLENTY,
    maxConnections: PLENTY,
    maxRoomsPerAddress: PLENTY,
    maxConnectionsPerAddress: PLENTY,
  });
  if (watched) {
    readTicks = async () => {
      const text = await (await fetch(`http://${HOST}:${server.metricsPort}/metrics`)).text();
      const upTo = (bound: string): number =>
        Number(text.split(`oneball_tick_lateness_seconds_bucket{le="${bound}"}`)[1]?.split("\n")[0]);
      return { ticks: upTo("+Inf"), lateTicks: upTo("+Inf") - upTo("0.0167") };
    };
  }
  return server.port;
}

async function serveStock(lean: boolean): Promise<number> {
  const { Server, WebSocketTransport } = await import("colyseus");
  const { stockRoom, stockTicks } = await import("./stock-room.ts");
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
  server.define("game", stockRoom(lean));
  await server.listen(0, HOST);
  readTicks = async () => stockTicks;
  return (http.address() as AddressInfo).port;
}

/** No game and no framework: it takes what comes, and sends 64 bytes to everyone at the patch rate. */
async function serveFloor(): Promise<number> {
  const server = new WebSocketServer({ port: 0, host: HOST });
  const patch = Buffer.alloc(64);
  const groups: WebSocket[][] = [];
  server.on("connection", (socket) => {
    socket.on("message", (data) => patch.set(data as Buffer));
    // As few timers as the real server has.
    if ((groups.at(-1)?.length ?? Infinity) >= 16 * ROOM_PLAYERS) {
      const members: WebSocket[] = [];
      groups.push(members);
      setInterval(
        () => {
          for (const member of members) member.send(patch);
        },
        (1000 * PATCH_TICKS) / TICKS_PER_SECOND,
      );
    }
    const group = groups.at(-1) as WebSocket[];
    group.push(socket);
    socket.on("close", () => group.splice(group.indexOf(socket), 1));
  });
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}

const calls = {
  /** Returns the port. */
  serve(variant: Variant, folder: string, watched: boolean): Promise<number> {
    if (isOneball(variant)) return serveOneball(variant, folder, watched);
    return variant === "floor" ? serveFloor() : serveStock(variant === "lean");
  },

  async read(): Promise<ServerReading> {
    return { cpuMicros: cpuMicros(), ...(await readTicks()) };
  },

  /** A hole's layout is shared by all who play it, so it must not count as freed when their rooms close. */
  async pinLayouts(): Promise<void> {
    const { matchMaker } = await import("colyseus");
    for (const { roomId } of await matchMaker.query()) {
      const room = matchMaker.getLocalRoomById(roomId) as GameRoom | (Room & { world: World });
      pinned.add(layoutOf(holeOf("world" in room ? room.world : room.game.match.world)));
    }
  },

  memory(): MemoryReading {
    globalThis.gc?.();
    globalThis.gc?.();
    const { external, heapUsed, rss } = process.memoryUsage();
    // Compiled code comes and goes by the hundred kilobytes, whatever the number of players.
    const data = getHeapSpaceStatistics().filter(({ space_name }) => !/code|trusted/.test(space_name));
    return {
      liveBytes: data.reduce((sum, space) => sum + space.space_used_size, external),
      allBytes: heapUsed + external,
      residentBytes: rss,
    };
  },
};

export type ServerCalls = typeof calls;
answerCalls(calls);
