import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { matchMaker } from "colyseus";
import { beforeAll, expect, test } from "vitest";
import { as, create, dropLink, join, matchmake, settled } from "../support/players.ts";
import { startTestServer } from "../support/server.ts";
import { joinedSocket, openSocket } from "../support/sockets.ts";

let url = "";
beforeAll(async () => {
  const server = await startTestServer({ logLevel: "silent" });
  url = server.url;
  return server.stop;
});

const gameOf = (code) => matchMaker.getLocalRoomById(code).game;
const rosterOf = (code) => gameOf(code).roster;
const roomCount = () => matchMaker.stats.local.roomCount;

/** As if the time for which seats are held had passed. */
function expireHeldSeats(code) {
  for (const member of rosterOf(code).members)
    member.heldUntil &&= member.heldUntil - ROOM_LIMITS.seatSeconds * 60;
}

test.each([
  ["its step", (game) => Object.assign(game.match.world, { ball: null, phase: "rolling" })],
  ["a message", (game) => Object.freeze(game.roster)],
])(
  "an exception in %s closes that room alone, tells its players, and leaves the round to resume",
  async (_, damage) => {
    const ada = await create(url, as("Ada"));
    const cy = await create(url);
    await settled(ada);
    damage(gameOf(ada.code));
    ada.room.send("lock", { locked: true });
    expect(await ada.closed).toEqual({ code: REFUSALS.roomFailed.code, reason: REFUSALS.roomFailed.message });

    cy.room.send("roll", { x: 1, y: 0, force: 0.1 });
    await expect.poll(() => cy.state.strokes).toBe(1);
    const back = await join(url, ada.code, as("Ada"));
    expect(back.state.players.size).toBe(1);
  },
);

test("nobody is removed after the save at shutdown, which would not keep them out", async () => {
  const ada = await create(url, as("Ada"));
  const bo = await join(url, ada.code, as("Bo"));
  const room = matchMaker.getLocalRoomById(ada.code);
  const { finish } = room.saver;
  // A store that is slow enough for a message to arrive.
  room.saver.finish = async (why) => {
    await finish(why);
    await ada.room.request("remove", { sessionId: bo.id });
  };
  room.services = { ...room.services, timeouts: { lastSave: 30_000 } };
  await room.onBeforeShutdown();
  expect((await bo.closed).code).toBe(REFUSALS.restarting.code);
});

test("a dropped player's seat is given up after five minutes, and the room closes with the last", async () => {
  const ada = await create(url, as("Ada"));
  const bo = await join(url, ada.code, as("Bo"));
  await dropLink(bo);
  await expect.poll(() => ada.state.players.get(bo.id).connected).toBe(false);
  await settled(ada);
  expect(ada.state.players.size).toBe(2);
  expireHeldSeats(ada.code);
  await expect.poll(() => ada.state.players.size).toBe(1);

  await dropLink(ada);
  await expect.poll(() => rosterOf(ada.code).members[0].heldUntil).toBeDefined();
  expireHeldSeats(ada.code);
  await expect.poll(roomCount).toBe(0);
});

test("a lone player whose way back fails halfway still finds the hole as they left it", async () => {
  const ada = await create(url, as("Ada"));
  ada.room.send("roll", { x: 1, y: 0, force: 0.02 });
  await expect.poll(() => ada.state.strokes).toBe(1);
  await dropLink(ada);
  const { socket } = await openSocket(url, await matchmake(url, `joinById/${ada.code}`, as("Ada")));
  socket.terminate();
  await expect.poll(() => rosterOf(ada.code).members[0].heldUntil).toBeDefined();
  // Left to itself, Colyseus closes a room a second after its last offer to a dropped client has gone.
  const { world } = gameOf(ada.code).match;
  const { tick } = world;
  await expect.poll(() => world.tick).toBeGreaterThan(tick + 90);

  expect((await join(url, ada.code, as("Ada"))).state.strokes).toBe(1);
});

test("however a room ends, no timer or listener keeps it in memory", async () => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const endings = [
    (socket) => socket.send(Buffer.of(12)),
    (_, code) => Object.assign(gameOf(code).match, { queue: null }),
    async (socket, code) => {
      socket.terminate();
      await expect.poll(() => rosterOf(code).members[0].heldUntil).toBeDefined();
      expireHeldSeats(code);
    },
  ];
  async function openAndEnd(index) {
    const seat = await matchmake(url, "create/game", as("Ada"));
    const { socket } = await joinedSocket(url, seat);
    await expect.poll(() => matchMaker.getLocalRoomById(seat.roomId).clients[0].state).toBe(1);
    const remains = [matchMaker.getLocalRoomById(seat.roomId), gameOf(seat.roomId)].map(
      (part) => new WeakRef(part),
    );
    await endings[index % endings.length](socket, seat.roomId);
    return remains;
  }

  const remains = (await Promise.all(Array.from({ length: 30 }, (_, index) => openAndEnd(index)))).flat();
  await expect.poll(roomCount).toBe(0);
  function survivors() {
    collectGarbage();
    return remains.filter((part) => part.deref()).length;
  }
  await expect.poll(survivors, { interval: 250 }).toBe(0);
});
