import { beforeAll, expect, test } from "vitest";
import { create, join } from "../support/players.ts";
import { startTestServer } from "../support/server.ts";

let url = "";
beforeAll(async () => {
  const server = await startTestServer();
  url = server.url;
  return server.stop;
});

/** Swings the player's puck, and resolves with its first patches. A held key keeps them coming. */
async function swing({ room, state, id }, x, count) {
  const all = [];
  room.onStateChange(() => {
    if (state.players.get(id).steering)
      all.push({ tick: state.tick, x: state.springs.get(id).x, at: performance.now() });
  });
  room.send("cursor", { x, y: 0, keys: 1 });
  await expect.poll(() => all.length).toBeGreaterThan(count);
  const patches = all.slice(1, count + 1);
  return { patches, gaps: new Set(patches.slice(1).map(({ tick }, index) => tick - patches[index].tick)) };
}

test("a room is sparse only while no stock client is in it, and that client gets every place at the full rate", async () => {
  const page = await create(url, { mode: "free", sparse: true });
  expect(page.state.sparse).toBe(true);
  expect((await swing(page, 60, 4)).gaps).toEqual(new Set([6]));

  const stock = await join(url, page.code);
  expect(stock.state.sparse).toBe(false);
  const { patches, gaps } = await swing(stock, -60, 5);
  expect(gaps).toEqual(new Set([3]));
  expect(new Set(patches.map(({ x }) => x)).size).toBe(5);

  await stock.room.leave();
  await expect.poll(() => page.state.sparse).toBe(true);
});

test("a hidden client gets every patch, several at a time", async () => {
  const player = await create(url, { mode: "free" });
  player.room.send("hidden", true);
  const { patches, gaps } = await swing(player, 60, 20);
  expect(gaps).toEqual(new Set([3]));
  expect(Math.max(...patches.slice(1).map(({ at }, index) => at - patches[index].at))).toBeGreaterThan(400);
});

test("rooms encode into one buffer, and a newcomer gets their own room's state", async () => {
  const first = await create(url, { name: "Ada", mode: "free" });
  await create(url, { name: "Bo", mode: "together" });
  const { state } = await join(url, first.code, { watch: true });
  expect([state.mode, state.players.get(first.id).name]).toEqual(["free", "Ada"]);
});
