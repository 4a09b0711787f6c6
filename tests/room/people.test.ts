import { PACKED_CURSOR, packCursor } from "@oneball/shared/protocol/packed-cursor";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { beforeAll, expect, test } from "vitest";
import { as, create, dropLink, join, matchmake, settled, tokenOf } from "../support/players.ts";
import { startTestServer } from "../support/server.ts";
import { FRAME, joinedSocket } from "../support/sockets.ts";

let url = "";
beforeAll(async () => {
  const server = await startTestServer();
  url = server.url;
  return server.stop;
});

const names = ({ state }) => [...state.players.values()].map(({ name }) => name).sort();
const refused = (reason) => ({ type: "refused", message: REFUSALS[reason] });

async function team(options = {}) {
  const ada = await create(url, { ...as("Ada"), ...options });
  return [ada, await join(url, ada.code, as("Bo"))];
}

async function fillSeats({ code }, count) {
  await Promise.all(
    Array.from({ length: count }, async () => joinedSocket(url, await matchmake(url, `joinById/${code}`))),
  );
}

async function addBots(player, count) {
  const size = player.state.players.size + count;
  for (let added = 0; added < count; added++) player.room.send("addBot");
  await expect.poll(() => player.state.players.size).toBe(size);
}

test("a seventeenth person watches, cannot play, and can take a seat that comes free", async () => {
  const [ada, bo] = await team({ mode: "practice" });
  await fillSeats(ada, 14);
  const cy = await join(url, ada.code, as("Cy"));
  expect(cy.state.spectators.toJSON()).toEqual({ [cy.id]: "Cy" });

  cy.room.send("cursor", { x: 1, y: 1 });
  cy.room.sendBytes(PACKED_CURSOR, packCursor({ x: 1, y: 1 }, 0));
  cy.room.send("sit");
  await settled(cy);
  expect(cy.heard).toEqual([refused("noSeat")]);
  expect(cy.state.springs.has(cy.id)).toBe(false);
  expect(cy.state.players.get(bo.id).steering).toBe(false);

  await bo.room.leave();
  cy.room.send("sit");
  await expect.poll(() => cy.state.players.get(cy.id)?.seat).toBe(1);
  expect(cy.state.spectators.size).toBe(0);
  cy.room.sendBytes(PACKED_CURSOR, packCursor({ x: 1, y: 1 }, 0));
  await expect.poll(() => cy.state.players.get(cy.id).steering).toBe(true);
});

test("of a crowd that arrives together, one gets the last seat, 32 watch, and the rest are told why not", async () => {
  const ada = await create(url);
  await fillSeats(ada, 14);
  const crowd = await Promise.allSettled(Array.from({ length: 36 }, () => join(url, ada.code)));

  const turnedAway = crowd.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
  expect(turnedAway).toMatchObject(Array(3).fill(REFUSALS.full));
  await expect.poll(() => ada.state.spectators.size).toBe(32);
  expect(new Set([...ada.state.players.values()].map(({ seat }) => seat)).size).toBe(16);
});

test("only the host can start, tune, lock and remove", async () => {
  const [ada, bo] = await team({ mode: "practice" });
  const { springScale } = bo.state.settings;
  bo.room.send("start", { mode: "free" });
  bo.room.send("tune", { springScale: springScale * 2 });
  bo.room.send("lock", { locked: true });
  bo.room.send("remove", { sessionId: ada.id });
  await settled(bo);
  expect(bo.heard).toEqual(Array(4).fill(refused("notHost")));
  expect(bo.state).toMatchObject({
    mode: "practice",
    locked: false,
    host: ada.id,
    settings: { springScale },
  });

  ada.room.send("tune", { springScale: springScale * 2 });
  await expect.poll(() => bo.state.settings.springScale).toBe(springScale * 2);
});

test("a locked room lets its own players back, but no stranger and nobody who was removed", async () => {
  const [ada, bo] = await team();
  const cy = await join(url, ada.code, as("Cy"));
  ada.room.send("lock", { locked: true });
  ada.room.send("remove", { sessionId: cy.id });
  expect(await cy.closed).toEqual({ code: REFUSALS.removed.code, reason: REFUSALS.removed.message });

  await expect(join(url, ada.code, as("Cy"))).rejects.toMatchObject(REFUSALS.locked);
  await expect(join(url, ada.code)).rejects.toMatchObject(REFUSALS.locked);
  await dropLink(bo);
  expect(names(await join(url, ada.code, as("Bo")))).toEqual(["Ada", "Bo"]);

  ada.room.send("lock", { locked: false });
  await settled(ada);
  expect(names(await join(url, ada.code, as("Di")))).toEqual(["Ada", "Bo", "Di"]);
});

test("the host's role passes on when they leave, and is only lent while their link is down", async () => {
  const [ada, bo] = await team();
  await dropLink(ada);
  await expect.poll(() => bo.state.host).toBe(bo.id);

  const back = await join(url, ada.code, as("Ada"));
  expect(back.state.host).toBe(back.id);
  await back.room.leave();
  await expect.poll(() => [bo.state.host, bo.state.turn, names(bo)]).toEqual([bo.id, bo.id, ["Bo"]]);
});

test("a token takes its seat from an older window, and nothing that the room shows can take it", async () => {
  const [ada, bo] = await team();
  expect(JSON.stringify(bo.state)).not.toContain(tokenOf("Ada"));
  const copycat = await join(url, ada.code, { name: "Ada", sessionId: ada.id, seat: 0, host: true });
  expect(copycat.state.players.get(copycat.id).seat).toBe(2);
  expect(copycat.state.host).toBe(ada.id);

  const again = await join(url, ada.code, as("Ada"));
  expect((await ada.closed).code).toBe(REFUSALS.replaced.code);
  expect(again.state.players.get(again.id).seat).toBe(0);
  expect(again.state.players.size).toBe(3);
});

test("a ping reaches everyone, and a burst of them counts as one", async () => {
  const [ada, bo] = await team();
  for (let x = 5; x < 10; x++) bo.room.send("ping", { x, y: -3 });
  await settled(bo);
  await settled(ada);
  expect(ada.heard).toEqual([{ type: "ping", message: { sessionId: bo.id, x: 5, y: -3 } }]);
});

test("playing again keeps the team, and clears the strokes and the credits", async () => {
  const [ada, bo] = await team();
  ada.room.send("roll", { x: 1, y: 0, force: 0.1 });
  await expect.poll(() => bo.state.strokes).toBe(1);

  ada.room.send("start", { course: "no-such-course" });
  await expect.poll(() => ada.heard).toEqual([refused("noCourse")]);
  expect(ada.state.strokes).toBe(1);

  ada.room.send("start", { mode: "free" });
  await expect.poll(() => bo.state.mode).toBe("free");
  expect(bo.state).toMatchObject({ strokes: 0, hole: 0, phase: "aiming" });
  expect([names(bo), bo.state.players.get(ada.id).putts]).toEqual([["Ada", "Bo"], 0]);
});

test("a name is one line of up to 24 characters, and is otherwise left as typed", async () => {
  const ada = await create(url, { name: " <b>Ada</b>\n\u001b\u202e⛳ " });
  await join(url, ada.code, { name: "🏌".repeat(24) });
  expect(names(await join(url, ada.code, { name: "  " }))).toEqual([
    "<b>Ada</b> ⛳",
    "Player 1",
    "🏌".repeat(24),
  ]);
  await expect(join(url, ada.code, { name: "x".repeat(25) })).rejects.toThrow("at most 24 characters");
});

test("a bot that is added takes its turn and putts", async () => {
  const ada = await create(url);
  await addBots(ada, 1);
  ada.room.send("roll", { x: 1, y: 0, force: 0.02 });
  await expect.poll(() => [...ada.state.players.values()].find(({ bot }) => bot).putts).toBe(1);
});

test("a host cannot start rounds without pause", async () => {
  const ada = await create(url);
  for (let count = 0; count < 60; count++) ada.room.send("start", {});
  await settled(ada);
  expect(ada.heard[0].message).toEqual({
    code: REFUSALS.tooFast.code,
    message: expect.stringContaining("2 rounds a second"),
  });
});

test("matchmaking names the course, but not to someone who is locked out", async () => {
  const ada = await create(url);
  expect((await matchmake(url, `joinById/${ada.code}`)).courseId).toBe(ada.state.courseId);
  ada.room.send("lock", { locked: true });
  await expect.poll(() => ada.state.locked).toBe(true);
  expect((await matchmake(url, `joinById/${ada.code}`)).courseId).toBeNull();
});

test("people with one name are told apart, within the limit on its length", async () => {
  const long = "x".repeat(24);
  const ada = await create(url, { name: "Ada" });
  for (const name of ["Ada", "Ada", long, long]) await join(url, ada.code, { name });
  await expect.poll(() => names(ada)).toEqual(["Ada", "Ada 2", "Ada 3", `${"x".repeat(21)} 2`, long]);
});

test("someone who was removed, and ignores it, cannot steer the next person's puck", async () => {
  const ada = await create(url);
  const seat = await matchmake(url, `joinById/${ada.code}`);
  const { socket } = await joinedSocket(url, seat);
  socket.pause();
  ada.room.send("remove", { sessionId: seat.sessionId });
  const cy = await join(url, ada.code);
  socket.send(Buffer.from([FRAME.bytes, PACKED_CURSOR, ...packCursor({ x: 1, y: 1 }, 0)]));
  await settled(cy);
  expect(cy.state.players.get(cy.id)).toMatchObject({ seat: 1, steering: false });
});

test("a bot gives up its seat to a person who would otherwise have to watch", async () => {
  const ada = await create(url, as("Ada"));
  await addBots(ada, 15);
  const bo = await join(url, ada.code, as("Bo"));
  expect(bo.state.players.get(bo.id)).toMatchObject({ name: "Bo", seat: 15, bot: false });
  expect(bo.state.players.size).toBe(16);
});
