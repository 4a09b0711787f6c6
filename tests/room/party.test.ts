import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { afterEach, expect, test } from "vitest";
import { courseWith } from "../support/green.ts";
import { as, create, dropLink, join, settled } from "../support/players.ts";
import { scratchFolder, startTestServer, uploadCourse } from "../support/server.ts";

let server: Awaited<ReturnType<typeof startTestServer>>;
afterEach(() => server.stop());

async function start(options = {}) {
  server = await startTestServer(options);
  return server.url;
}

async function restart(options) {
  await server.stop();
  return start(options);
}

async function giveUp({ room, state }) {
  room.send("giveUp");
  await expect.poll(() => state.card.length).toBe(1);
}

const refusals = ({ heard }) =>
  heard.filter(({ type }) => type === "refused").map(({ message }) => message.code);

test("a room gathers on an unscored green until its host, who may be a screen, starts what was chosen", async () => {
  const url = await start();
  const course = await uploadCourse(url, courseWith({}, {}));
  const screen = await create(url, { ...as("Screen"), lobby: true, screen: true, course });
  const ada = await join(url, screen.code, as("Ada"));
  const { state } = ada;
  expect(state.toJSON()).toMatchObject({
    lobby: true,
    nextCourseId: course,
    host: screen.id,
    screen: screen.id,
  });
  expect([...state.players.keys()]).toEqual([ada.id]);

  ada.room.send("start");
  ada.room.send("roll", { x: 1, y: 0, force: 0.5 });
  await expect.poll(() => state.phase).toBe("rolling");
  expect([state.lobby, state.strokes, refusals(ada)]).toEqual([true, 0, [REFUSALS.notHost.code]]);

  screen.room.send("gather", { mode: "together" });
  screen.room.send("makeHost", { sessionId: ada.id });
  await expect.poll(() => [state.host, state.nextMode]).toEqual([ada.id, "together"]);
  ada.room.send("start");
  await expect.poll(() => state.lobby).toBe(false);
  expect([state.mode, state.courseId, state.phase]).toEqual(["together", course, "aiming"]);

  await dropLink(screen);
  await expect.poll(() => state.screen).toBe("");
  const bo = await join(url, screen.code, { ...as("Screen"), name: "Bo" });
  expect(bo.state.players.get(bo.id).name).toBe("Bo");
});

test("a watcher has no turn, and can change places with the players", async () => {
  const url = await start();
  const ada = await create(url, { ...as("Ada"), watch: true });
  const bo = await join(url, ada.code, as("Bo"));
  const { state } = bo;
  expect([state.lobby, state.host, state.turn]).toEqual([false, ada.id, bo.id]);

  ada.room.send("sit");
  bo.room.send("watch");
  await expect.poll(() => state.turn).toBe(ada.id);
  expect([...state.spectators.keys()]).toEqual([bo.id]);
});

test("a pause stops the ball and the clock, drops what is sent in it, and lets people come and go", async () => {
  const url = await start();
  const ada = await create(url, { ...as("Ada"), mode: "practice" });
  const bo = await join(url, ada.code, as("Bo"));
  const { room, state } = ada;
  room.send("roll", { x: 1, y: 0, force: 0.9 });
  room.send("pause", { paused: true });
  await expect.poll(() => state.paused).toBe(true);
  const { tick, ball } = state.toJSON();
  expect(ball.vx).toBeGreaterThan(0);

  room.send("roll", { x: 0, y: 1, force: 1.3, tick: tick + 6 });
  await bo.room.leave();
  const cy = await join(url, ada.code, as("Cy"));
  expect(cy.state.players.get(cy.id)).toMatchObject({ seat: 1, connected: true });
  await expect.poll(() => state.pausedSeconds).toBeGreaterThan(0);
  expect(state.toJSON()).toMatchObject({ tick, ball });

  room.send("pause", { paused: false });
  await expect.poll(() => state.tick).toBeGreaterThan(tick + 6);
  expect([state.paused, state.ball.y]).toEqual([false, ball.y]);
  expect(state.ball.x).toBeGreaterThan(ball.x);
  expect([...state.players.keys()]).toEqual([ada.id, cy.id]);
});

test("a pause outlasts a restart, and someone stands in for a host who never comes back", async () => {
  const options = { data: scratchFolder(), timeouts: { idleHost: 500 } };
  const ada = await create(await start(options), as("Ada"));
  ada.room.send("pause", { paused: true });
  await expect.poll(() => ada.state.paused).toBe(true);

  const bo = await join(await restart(options), ada.code, as("Bo"));
  expect(bo.state.paused).toBe(true);
  await expect.poll(() => bo.state.host).toBe(bo.id);
  bo.room.send("pause", { paused: false });
  await settled(bo);
  expect(bo.state.paused).toBe(false);
});

test("a standing link gathers again without yesterday's people, and can go back to their round", async () => {
  const data = scratchFolder();
  const ada = await create(await start({ data }), { ...as("Ada"), lobby: true, mode: "free" });
  ada.room.send("start");
  await expect.poll(() => ada.state.lobby).toBe(false);
  await giveUp(ada);
  const { card, courseId } = ada.state.toJSON();

  const soon = await join(await restart({ data }), ada.code, as("Bo"));
  expect([soon.state.lobby, soon.state.players.size]).toEqual([false, 2]);

  const later = await join(await restart({ data, timeouts: { regather: 0 } }), ada.code, as("Cy"));
  const gathered = { lobby: true, nextMode: "free", nextCourseId: courseId, keptHoles: 1 };
  expect(later.state.toJSON()).toMatchObject({ ...gathered, host: later.id });
  expect(later.state.players.size).toBe(1);

  const { room, state } = await join(await restart({ data }), ada.code, as("Cy"));
  expect(state.toJSON()).toMatchObject(gathered);
  room.send("start", { resume: true });
  await expect.poll(() => state.lobby).toBe(false);
  expect(state.toJSON()).toMatchObject({ card, hole: 1, holeResults: [{ sunk: false }] });
});

test("the host leads everyone back after a round, and a finished round that all have left gathers by itself", async () => {
  const url = await start();
  const course = await uploadCourse(url, courseWith({}));
  const ada = await create(url, { ...as("Ada"), course });
  await giveUp(ada);
  ada.room.send("gather");
  await expect.poll(() => [ada.state.lobby, ada.state.keptHoles]).toEqual([true, 1]);
  ada.room.send("start", { resume: true });
  await expect.poll(() => ada.state.phase).toBe("finished");
  expect(ada.state.playerResults.toJSON()).toMatchObject([{ name: "Ada" }]);

  await ada.room.leave();
  const bo = await join(url, ada.code, as("Bo"));
  expect([bo.state.lobby, bo.state.keptHoles]).toEqual([true, 1]);
});
