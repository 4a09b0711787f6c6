import { PACKED_CURSOR, packCursor } from "@oneball/shared/protocol/packed-cursor";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { beforeAll, expect, test } from "vitest";
import { courseWith } from "../support/green.ts";
import { as, create, dropLink, join, matchmake, settled, tokenOf } from "../support/players.ts";
import { startTestServer, uploadCourse } from "../support/server.ts";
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

  await expect(join(url, ada.code, as("Cy"))).rejects.toMatchObject(REFUSALS.removed);
  await expect(join(url, ada.code)).rejects.toMatchObject(REFUSALS.locked);
  await dropLink(bo);
  expect(names(await join(url, ada.code, as("Bo")))).toEqual(["Ada", "Bo"]);

  ada.room.send("lock", { locked: false });
  await settled(ada);
  expect(names(await join(url, ada.code, as("Di")))).toEqual(["Ada", "Bo", "Di"]);
});

test("the host's role passes on when they leave, and stays theirs through a short absence", async () => {
  const [ada, bo] = await team();
  await dropLink(ada);
  await expect.poll(() => bo.state.players.get(ada.id).connected).toBe(false);
  bo.room.send("remove", { sessionId: ada.id });
  await settled(bo);
  expect([bo.state.host, bo.heard]).toEqual([ada.id, [refused("notHost")]]);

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
  expect(bo.state.round).toBe(1);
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

test("half an emoji in a name leaves everyone's state whole", async () => {
  const ada = await create(url, as("Ada"));
  const bo = await join(url, ada.code, { name: "Bo 🐺".slice(0, 4) });
  bo.room.send("rename", { name: "\udc3aBea\ud83d" });
  await expect.poll(() => names(ada)).toEqual(["Ada", "Bea"]);
  expect(ada.state.players.get(bo.id)).toMatchObject({ seat: 1, connected: true });
});

test("a change of name cannot copy another's, and is refused when it comes too fast", async () => {
  const [ada, bo] = await team();
  bo.room.send("rename", { name: "A\u200bda" });
  bo.room.send("rename", { name: "Cy" });
  await settled(bo);
  await expect.poll(() => names(ada)).toEqual(["Ada", "Ada 2"]);
  expect(bo.heard).toMatchObject([{ message: { code: REFUSALS.tooFast.code } }]);
});

test("a skin comes with a join or a message, the others see it, and an unknown one is turned down", async () => {
  const [ada, bo] = await team({ skin: "comet" });
  const skins = () => [...bo.state.players.values()].map(({ skin }) => skin);
  expect(skins()).toEqual(["comet", ""]);
  ada.room.send("skin", { skin: "invisible" });
  bo.room.send("skin", { skin: "gold" });
  await settled(ada);
  await expect.poll(skins).toEqual(["comet", "gold"]);
  ada.room.send("skin", {});
  await expect.poll(skins).toEqual(["", "gold"]);
  await expect(join(url, ada.code, { skin: "invisible" })).rejects.toMatchObject({
    message: expect.stringContaining("skin"),
  });
});

test("whoever is removed stays out, even if their link was down, until the host lets them back", async () => {
  const [ada, bo] = await team();
  await dropLink(bo);
  await ada.room.request("remove", { sessionId: bo.id });
  await expect(join(url, ada.code, as("Bo"))).rejects.toMatchObject(REFUSALS.removed);
  await expect.poll(() => ada.state.removed).toBe(1);
  await ada.room.request("readmit");
  expect(names(await join(url, ada.code, as("Bo")))).toEqual(["Ada", "Bo"]);
});

test("someone who has left a locked room can come back to it", async () => {
  const [ada, bo] = await team();
  await ada.room.request("lock", { locked: true });
  await bo.room.leave();
  expect(names(await join(url, ada.code, as("Bo")))).toEqual(["Ada", "Bo"]);
});

test("a guest can remove a bot", async () => {
  const [, bo] = await team();
  await addBots(bo, 1);
  const [sessionId] = [...bo.state.players].find(([, { bot }]) => bot);
  bo.room.send("remove", { sessionId });
  await expect.poll(() => names(bo)).toEqual(["Ada", "Bo"]);
});

test("a finished card keeps everyone who played, whoever comes, goes or changes name", async () => {
  const course = await uploadCourse(url, courseWith({ cup: [30, 0] }));
  const [ada, bo] = await team({ course, mode: "free" });
  const cy = await join(url, ada.code, as("Cy"));
  cy.room.send("roll", { x: 1, y: 0, force: 0.02 });
  await expect.poll(() => [cy.state.strokes, cy.state.phase]).toEqual([1, "aiming"]);
  await cy.room.leave();
  bo.room.send("roll", { x: 1, y: 0, force: 0.35 });
  await expect.poll(() => ada.state.card.length).toBe(1);

  const card = () =>
    (({ card, holeResults, playerResults }) => ({ card, holeResults, playerResults }))(ada.state.toJSON());
  const finished = card();
  expect(finished).toMatchObject({
    card: [{ strokes: 2, sankBy: 1 }],
    holeResults: [{ sunk: true, sinker: "Bo" }],
    playerResults: [
      { name: "Ada", putts: 0 },
      { name: "Bo", putts: 1, sinks: 1 },
      { name: "Cy", putts: 1 },
    ],
  });
  await bo.room.leave();
  await join(url, ada.code, as("Di"));
  ada.room.send("rename", { name: "Adaline" });
  await expect.poll(() => names(ada)).toEqual(["Adaline", "Di"]);
  expect(card()).toEqual(finished);
});

test("the putter can take the ball back for a stroke, and only the host can give a hole up", async () => {
  const [ada, bo] = await team();
  const tee = ada.state.ball.x;
  ada.room.send("roll", { x: 1, y: 0, force: 0.05 });
  await expect.poll(() => ada.state.turn).toBe(bo.id);
  await ada.room.request("takeBack", { to: "tee" });
  await bo.room.request("giveUp");
  await settled(bo);
  expect([bo.state.strokes, bo.heard]).toEqual([1, [refused("notHost")]]);

  bo.room.send("takeBack", { to: "tee" });
  await expect.poll(() => [ada.state.strokes, ada.state.ball.x]).toEqual([2, tee]);
  expect(ada.state.replayable).toBe(false);
  ada.room.send("giveUp");
  await expect.poll(() => ada.state.holeResults.toJSON()).toEqual([{ sunk: false, sinker: "" }]);
  expect(ada.state.replayable).toBe(true);
});

test("a turn can be held only once", async () => {
  const [ada] = await team();
  ada.room.send("holdTurn", { held: true });
  await expect.poll(() => ada.state.turnSeconds).toBeGreaterThan(30);
  ada.room.send("holdTurn", { held: false });
  ada.room.send("holdTurn", { held: true });
  await settled(ada);
  expect(ada.state.turnSeconds).toBeLessThanOrEqual(30);
});

test("the turn passes over a player who is away, who keeps the seat, and can go only once in a turn", async () => {
  const [ada, bo] = await team();
  const seen = () => ada.state.players.get(bo.room.sessionId);
  bo.room.send("away", { away: true });
  await expect.poll(() => seen().connected).toBe(false);
  ada.room.send("roll", { x: 1, y: 0, force: 0.02 });
  await expect.poll(() => [ada.state.strokes, ada.state.phase]).toEqual([1, "aiming"]);
  ada.room.send("roll", { x: 1, y: 0, force: 0.02 });
  await expect.poll(() => [ada.state.strokes, ada.state.phase]).toEqual([2, "aiming"]);

  for (const away of [false, true]) bo.room.send("away", { away });
  await settled(bo);
  await expect.poll(() => [seen().connected, seen().seat]).toEqual([true, 1]);
});

test("a stock client that asks is told of putts, touches, penalties and sinks, and others are not", async () => {
  const water = [
    {
      kind: "water",
      shape: [
        [-60, -50],
        [-20, -50],
        [-20, 50],
        [-60, 50],
      ],
    },
  ];
  const course = await uploadCourse(
    url,
    courseWith({ cup: [30, 0], surfaces: water, teamPars: [{ players: 2, par: 2 }] }),
  );
  const [ada, bo] = await team({ course, mode: "free", events: true });
  ada.room.send("roll", { x: -1, y: 0, force: 0.5 });
  await expect.poll(() => [ada.state.strokes, ada.state.phase]).toEqual([2, "aiming"]);
  bo.room.send("cursor", { x: 0, y: 25 });
  await expect.poll(() => ada.state.springs.get(bo.id).y).toBe(25);
  ada.room.send("roll", { x: 0, y: 1, force: 0.5 });
  await expect.poll(() => [ada.state.strokes, ada.state.phase]).toEqual([3, "aiming"]);
  bo.room.send("roll", { x: 30 - ada.state.ball.x, y: -ada.state.ball.y, force: 0.4 });

  await expect
    .poll(() => ada.heard.map(({ message }) => message))
    .toMatchObject([
      { type: "putt", sessionId: ada.id, strokes: 1 },
      { type: "penalty", cause: "water", strokes: 2 },
      { type: "putt" },
      { type: "touch", sessionId: bo.id, effect: "closer", helped: true, chain: 1 },
      { type: "putt", sessionId: bo.id },
      { type: "sink", strokes: 4, chain: [] },
      { strokes: 4, players: 2, unranked: "course" },
    ]);
  expect(bo.heard).toEqual([]);
  await expect.poll(() => ada.state.card.toJSON()).toMatchObject([{ par: 2, helpers: 2 }]);
});
