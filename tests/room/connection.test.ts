// The page's own connection, against a real server through a bad link.
import { connect } from "@oneball/client/net/connect";
import { playerAt } from "@oneball/shared/match/world";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { create, finishHole, join, settled, tokenOf } from "../support/players.ts";
import { type SpawnedServer, scratchFolder, spawnServer } from "../support/server.ts";
import { slowProxy } from "../support/slow-proxy.ts";

let server: SpawnedServer;
beforeAll(async () => {
  server = await spawnServer();
  return () => server.stop();
});

function open(url, request, build?) {
  const session = connect(request, { url, build, token: async () => tokenOf(request.name) });
  onTestFinished(session.leave);
  return session;
}

const linkIs = (session, name) => expect.poll(() => session.link().name).toBe(name);
const endsWith = (session, why) => expect.poll(session.link).toEqual({ name: "ended", why });
const worldOf = (session) => session.confirmed().world;
const drawn = (session) => session.frame(performance.now()).world;
const names = (session) => [...session.confirmed().people.seated.values()].map(({ name }) => name);

async function enter(url, request) {
  const session = open(url, request);
  await linkIs(session, "playing");
  return session;
}

/** Ada is behind the proxy, and Bo is beside the server. */
async function pair(mode, line = {}) {
  const proxy = await slowProxy(server.url, line);
  const ada = await enter(proxy.url, { name: "Ada", mode });
  const { code } = ada.confirmed();
  return { proxy, ada, code, bo: await enter(server.url, { name: "Bo", code }) };
}

async function tap(session) {
  const { strokes } = worldOf(session);
  session.roll({ x: 1, y: 0, force: 0.02 });
  await expect.poll(() => worldOf(session)).toMatchObject({ strokes: strokes + 1, phase: "aiming" });
}

test("after a putt that another player touched, near and far players draw the server's ball, bit for bit", async () => {
  const { ada, bo, code } = await pair("practice", { roundTripMs: 250, jitterMs: 10, loss: 0.02 });
  const cy = await enter((await slowProxy(server.url, { roundTripMs: 100 })).url, { name: "Cy", code });
  const waving = setInterval(() => bo.steer({ x: 30 + 8 * Math.sin(performance.now() / 150), y: 2 }), 16);
  onTestFinished(() => clearInterval(waving));
  await expect.poll(() => playerAt(worldOf(ada), 1)?.spring.x).toBeGreaterThan(25);

  ada.roll({ x: 1, y: 0, force: 0.4 });
  await expect.poll(() => worldOf(bo).ball.y).not.toBe(0);
  await expect.poll(() => worldOf(bo).phase).toBe("aiming");
  for (const session of [ada, bo, cy]) await expect.poll(() => drawn(session).ball).toEqual(worldOf(bo).ball);
  expect(ada.figures().roundTripMs).toBeGreaterThan(240);
  for (const bytes of ["bytesDownPerSecond", "bytesUpPerSecond"])
    await expect.poll(() => bo.figures()[bytes]).toBeGreaterThan(0);
});

test("a cursor goes out with no frame drawn, and a still hand sends nothing", async () => {
  const { ada, bo } = await pair("practice");
  for (let x = 0; x <= 40; x++) ada.steer({ x, y: 7 });
  await expect.poll(() => playerAt(worldOf(bo), 0)?.spring.targetX).toBe(40);
  await expect
    .poll(() => {
      ada.steer({ x: 40.01, y: 7 });
      return ada.figures().bytesUpPerSecond;
    })
    .toBe(0);
});

test("a dropped link comes back to the same seat and credits, once, and to what happened meanwhile", async () => {
  const { proxy, ada, bo } = await pair("free");
  ada.steer({ x: -90, y: 40, keys: 1 });
  await tap(ada);
  proxy.cut();
  proxy.silence();
  await linkIs(ada, "reconnecting");
  await tap(bo);
  proxy.mend();
  await linkIs(ada, "playing");

  expect(ada.confirmed().seat).toBe(0);
  expect(names(ada).sort()).toEqual(["Ada", "Bo"]);
  expect(worldOf(ada)).toMatchObject({
    strokes: 2,
    ball: worldOf(bo).ball,
    players: [{ putts: 1 }, { putts: 1 }],
  });
  await expect.poll(() => playerAt(worldOf(ada), 0)).toMatchObject({ steering: true, keys: 1 });
  await tap(ada);
});

test("a reload takes the seat over, and the older page does not fight for it", async () => {
  const { ada, code } = await pair("turns");
  const again = await enter(server.url, { name: "Ada", code: code.toLowerCase() });
  await endsWith(ada, "replaced");
  expect(again.confirmed().seat).toBe(0);
  expect(names(again)).toHaveLength(2);
});

test("a link that dies silently is noticed within five seconds, even with no intervals, and nobody waits for its player", async () => {
  const proxy = await slowProxy(server.url);
  const { code } = await create(server.url, { name: "Ada", token: tokenOf("Ada") });
  const bo = await join(server.url, code, { name: "Bo" });
  // Intervals do not move on with these, just as they all but stop in a tab that has been hidden for minutes.
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const ada = open(proxy.url, { name: "Ada", code });
  await new Promise((resolve) => ada.subscribe(resolve));
  expect(ada.link().name).toBe("playing");
  proxy.silence();
  vi.advanceTimersByTime(2000);
  expect(ada.link().name).toBe("playing");
  vi.advanceTimersByTime(2999);
  expect(ada.link().name).toBe("reconnecting");
  vi.useRealTimers();

  await expect.poll(() => bo.state.turn).toBe(bo.id);
  expect([...bo.state.players.values()].find(({ seat }) => seat === 0).connected).toBe(false);
  proxy.mend();
  await linkIs(ada, "playing");
  expect(ada.confirmed().seat).toBe(0);
});

test("after the server stalls, the clock falls back to it and a putt lands", async () => {
  const { ada } = await pair("practice");
  const waving = setInterval(() => ada.steer({ x: -50, y: Math.sin(performance.now() / 100) * 20 }), 16);
  onTestFinished(() => clearInterval(waving));
  const lead = () => drawn(ada).tick - worldOf(ada).tick;
  server.child.kill("SIGSTOP");
  try {
    await expect.poll(lead).toBeGreaterThan(90);
  } finally {
    server.child.kill("SIGCONT");
  }
  await expect.poll(lead).toBeLessThan(15);
  ada.roll({ x: 1, y: 0, force: 0.05 });
  await expect.poll(() => worldOf(ada).ball.x).toBeGreaterThan(1);
});

test("a restarted server gives the players their seats back", async () => {
  const env = { ONEBALL_DATA: scratchFolder() };
  const first = await spawnServer([], { env });
  const ada = await enter(first.url, { name: "Ada", mode: "free" });
  const bo = await enter(first.url, { name: "Bo", code: ada.confirmed().code });
  await first.stop();
  await linkIs(bo, "reconnecting");
  const second = await spawnServer(["--port", String(first.port)], { env });
  onTestFinished(() => second.stop());
  for (const session of [ada, bo]) await linkIs(session, "playing");
  expect([ada.confirmed().seat, bo.confirmed().seat]).toEqual([0, 1]);
  await tap(bo);
});

test("people who join while holes and rounds change all decode the same world", async () => {
  const complaints = [vi.spyOn(console, "error"), vi.spyOn(console, "warn")];
  onTestFinished(() => void vi.restoreAllMocks());
  const host = await create(server.url, { mode: "free" });
  const match = host.state.courseId;
  const { url } = await slowProxy(server.url, { roundTripMs: 200, jitterMs: 30 });
  const guests = [];
  const arrive = () => guests.push(open(url, { name: `Guest ${guests.length}`, code: host.code }));

  // A join takes three round trips, so some are at each stage of it when the change comes.
  async function crowdInto(change) {
    const arriving = setInterval(arrive, 100);
    const count = guests.length + 7;
    await expect.poll(() => guests.length).toBeGreaterThanOrEqual(count);
    await change().finally(() => clearInterval(arriving));
  }
  async function start(mode, course?) {
    host.room.send("start", { mode, course });
    await expect.poll(() => host.state.mode).toBe(mode);
  }
  await finishHole(host);
  const ended = performance.now();
  await expect.poll(() => performance.now() - ended).toBeGreaterThan(4200);
  await crowdInto(() =>
    expect
      .poll(() => host.state.hole)
      .toBe(1)
      .then(() => {}),
  );
  await crowdInto(() => start("practice"));
  await crowdInto(() => start("turns", match));

  for (const guest of guests) await linkIs(guest, "playing");
  await settled(host);
  const { ball, orbits, card, holeTick } = host.state.toJSON();
  for (const guest of guests) {
    await expect.poll(() => worldOf(guest)).toMatchObject({ ball, orbits, card, holeTick, courseId: match });
    await expect.poll(() => names(guest).length).toBe(host.state.players.size);
  }
  expect(complaints.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test("a wrong code, a locked room, an old page and a missing server each end with their own name", async () => {
  const { proxy, ada, code } = await pair("turns");
  await endsWith(open(server.url, { name: "Cy", code: "no/such?room" }), "noRoom");
  await endsWith(open(server.url, { name: "Cy", code }, "an-older-build"), "outdated");
  ada.send("lock", { locked: true });
  await expect.poll(() => ada.confirmed().people.locked).toBe(true);
  await endsWith(open(server.url, { name: "Cy", code }), "locked");

  const resetting = setInterval(proxy.cut, 1);
  onTestFinished(() => clearInterval(resetting));
  proxy.silence();
  await endsWith(open(proxy.url, { name: "Cy", code }), "unreachable");
});

test("the course is asked for before the room has said anything", async () => {
  const { code, state } = await create(server.url);
  const proxy = await slowProxy(server.url);
  const fetchNow = fetch;
  const asked = [];
  const spy = vi.spyOn(globalThis, "fetch").mockImplementation(async (address, options) => {
    asked.push(String(address));
    const response = await fetchNow(address, options);
    if (!String(address).includes("matchmake")) return response;
    const seat = await response.json();
    proxy.silence();
    return Response.json(seat);
  });
  onTestFinished(() => spy.mockRestore());
  open(proxy.url, { name: "Ada", code });
  await expect.poll(() => asked).toContain(`${proxy.url}courses/${state.courseId}?build=`);
});

test("a session that is only closed leaves its seat held", async () => {
  const { ada, bo, code } = await pair("free");
  await tap(ada);
  ada.close();
  await expect.poll(() => playerAt(worldOf(bo), 0)?.connected).toBe(false);
  const again = await enter(server.url, { name: "Ada", code });
  expect(playerAt(worldOf(again), again.confirmed().seat)).toMatchObject({ seat: 0, putts: 1 });
});

test("a refused command is named, and leaving gives up the seat at once", async () => {
  const { ada, bo } = await pair("turns");
  const refusals = [];
  bo.subscribe((refusal) => refusal && refusals.push(refusal));
  bo.send("lock", { locked: true });
  await expect.poll(() => refusals).toEqual(["notHost"]);
  ada.leave();
  await expect.poll(() => names(bo)).toEqual(["Bo"]);
  expect(ada.link()).toEqual({ name: "ended", why: "left" });
});

test("a command that a dead link swallows is reported, and leaving meanwhile still frees the seat", async () => {
  const { proxy, ada, bo } = await pair("free");
  const failures = [];
  ada.subscribe((failure) => failure && failures.push(failure));
  proxy.silence();
  ada.send("lock", { locked: true });
  await linkIs(ada, "reconnecting");
  ada.send("addBot");
  await expect.poll(() => failures).toEqual(["notSent", "notSent"]);

  ada.leave();
  expect(ada.link()).toEqual({ name: "ended", why: "left" });
  proxy.cut();
  proxy.mend();
  await expect.poll(() => names(bo)).toEqual(["Bo"]);
  expect(ada.link()).toEqual({ name: "ended", why: "left" });
});
