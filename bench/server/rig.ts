import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Child, startChild } from "./child.ts";
import type { LoadCalls } from "./load-process.ts";
import type { ServerCalls } from "./server-process.ts";
import { ROOM_PLAYERS, type Variant } from "./variants.ts";

/** A server and its players, each in a process of its own. */
export interface Rig {
  server: Child<ServerCalls>;
  load: Child<LoadCalls>;
  addPlayers(count: number): Promise<void>;
}

export async function withRig<T>(
  variant: Variant,
  watched: boolean,
  use: (rig: Rig) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "oneball-bench-"));
  const [server, load] = await Promise.all([
    startChild<ServerCalls>("server-process.ts"),
    startChild<LoadCalls>("load-process.ts"),
  ]);
  try {
    const port = await server.call("serve", variant, folder, watched);
    await load.call("play");
    const addPlayers = (count: number): Promise<void> =>
      load.call("openRooms", variant, port, count / ROOM_PLAYERS);
    return await use({ server, load, addPlayers });
  } finally {
    await load.stop();
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Rates over a stretch of time. All but the last two are for one player and one second. */
export interface Window {
  cpuMicros: number;
  bytesDown: number;
  moves: number;
  cursors: number;
  lateShare: number;
  /** Of one core. */
  loadBusy: number;
}

export async function watch({ server, load }: Rig, players: number, seconds: number): Promise<Window> {
  const read = () => Promise.all([server.call("read"), load.call("read")]);
  const [serverBefore, before] = await read();
  await sleep(seconds * 1000);
  const [serverAfter, after] = await read();
  if (after.closed > 0) throw new Error(`The server dropped ${after.closed} players.`);
  const elapsed = after.seconds - before.seconds;
  return {
    cpuMicros: (serverAfter.cpuMicros - serverBefore.cpuMicros) / players / elapsed,
    bytesDown: (after.bytes - before.bytes) / after.counted / elapsed,
    moves: (after.moves - before.moves) / players / elapsed,
    cursors: (after.cursors - before.cursors) / players / elapsed,
    lateShare: (serverAfter.lateTicks - serverBefore.lateTicks) / (serverAfter.ticks - serverBefore.ticks),
    loadBusy: (after.cpuMicros - before.cpuMicros) / 1e6 / elapsed,
  };
}
