import { Client } from "colyseus.js";
import { beforeAll, expect, test } from "vitest";
import { create, dropLink, join, seated, settled } from "../support/players.ts";
import { startTestServer } from "../support/server.ts";

let url = "";
beforeAll(async () => {
  const server = await startTestServer();
  url = server.url;
  return server.stop;
});

test("two stock clients steer their pucks and putt one ball, and see it stop in the same place", async () => {
  const ada = await create(url, { name: "Ada", mode: "practice" });
  const bo = await join(url, ada.code, { name: "Bo" });
  expect(bo.state.players.get(ada.id)).toMatchObject({ name: "Ada", connected: true });
  expect(bo.state.players.get(bo.id).colour).not.toBe(bo.state.players.get(ada.id).colour);
  expect(bo.state.orbits.length).toBeGreaterThan(0);
  expect(bo.state.ball).toMatchObject({ x: 0, y: 0, vx: 0, vy: 0 });

  ada.room.send("roll", { x: 1, y: 0, force: 0.3 });
  await expect.poll(() => bo.state.ball.x).toBeGreaterThan(0);
  bo.room.send("cursor", { x: 40, y: -60 });
  await expect.poll(() => [ada.state.ball.vx, bo.state.ball.vx]).toEqual([0, 0]);
  expect(ada.state.ball.toJSON()).toEqual(bo.state.ball.toJSON());
  await expect.poll(() => Math.round(ada.state.springs.get(bo.id).y)).toBe(-60);
});

test("in turns, only the player whose turn it is can putt", async () => {
  const ada = await create(url);
  const bo = await join(url, ada.code);
  expect(bo.state).toMatchObject({ mode: "turns", turn: ada.id, strokes: 0 });

  bo.room.send("roll", { x: 1, y: 0, force: 0.1 });
  await settled(bo);
  expect(bo.state.strokes).toBe(0);

  ada.room.send("roll", { x: 1, y: 0, force: 0.1 });
  await expect.poll(() => [bo.state.strokes, bo.state.turn]).toEqual([1, bo.id]);
});

test("a malformed message changes nothing, and its sender plays on", async () => {
  const ada = await create(url, { mode: "practice" });
  const seen = () =>
    JSON.stringify([ada.state.ball, ada.state.springs, ada.state.settings, ada.state.locked]);
  const before = seen();

  for (const bad of [Number.NaN, Infinity, 1e300, "1", null, {}, [1]]) {
    ada.room.send("cursor", { x: bad, y: 1 });
    ada.room.send("roll", { x: 1, y: bad, force: 1 });
    ada.room.send("roll", { x: 1, y: 0, force: bad });
    ada.room.send("tune", { springScale: bad });
    ada.room.send("lock", { locked: bad });
    ada.room.send("roll", bad);
  }
  ada.room.send("roll", { x: 0, y: 0, force: 1 });
  ada.room.send("roll", { x: 1, y: 0, force: -1 });
  ada.room.send("roll");
  for (const type of ["nonsense", "constructor", "__proto__", "*", "ünicode", 7]) ada.room.send(type, {});
  ada.room.sendBytes("roll", new Uint8Array([1, 2, 3]));
  await settled(ada);
  expect(seen()).toBe(before);

  ada.room.send("roll", { x: 1, y: 0, force: 0.1 });
  await expect.poll(() => ada.state.ball.x).toBeGreaterThan(0);
});

test("a code works in any letter case", async () => {
  const ada = await create(url);
  expect((await join(url, ada.code.toLowerCase())).code).toBe(ada.code);
});

test("a stock client's own reconnection token leads back to its seat, and a made-up one does not", async () => {
  const ada = await create(url, { name: "Ada" });
  const bo = await join(url, ada.code, { name: "Bo" });
  await dropLink(bo);
  await expect.poll(() => ada.state.players.get(bo.id).connected).toBe(false);

  const client = new Client(url);
  for (const guess of [bo.id, "__proto__", "undefined"]) {
    await expect(client.reconnect(`${ada.code}:${guess}`)).rejects.toThrow("expired");
  }
  const back = await seated(client.reconnect(bo.room.reconnectionToken));
  expect(back.state.players.size).toBe(2);
  expect(back.state.players.get(bo.id)).toMatchObject({ name: "Bo", connected: true });
});
