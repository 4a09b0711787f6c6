import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { matchMaker } from "colyseus";
import { expect, onTestFinished, test } from "vitest";
import { create, join, matchmake, settled, tokenOf } from "../support/players.ts";
import { spawnServer, startTestServer } from "../support/server.ts";
import { FRAME, joinedSocket, messageFrame, openSocket } from "../support/sockets.ts";

async function serve(options = {}) {
  const server = await startTestServer(options);
  onTestFinished(server.stop);
  return server;
}

const from = (address) => ({ "x-forwarded-for": address });
const reserve = (url, { code }, options = {}) => matchmake(url, `joinById/${code}`, options);

test("a school of 300 in 100 rooms gets in from one address, and the next is told the limit", async () => {
  const { url, stop } = await spawnServer();
  onTestFinished(() => stop("SIGKILL"));
  const pupils = [];
  async function openRoomOfThree() {
    const seat = await matchmake(url, "create/game");
    const others = await Promise.all([1, 2].map(() => reserve(url, { code: seat.roomId })));
    pupils.push(...(await Promise.all([seat, ...others].map((each) => joinedSocket(url, each)))));
    return seat.roomId;
  }
  const codes = [];
  while (codes.length < 100) codes.push(...(await Promise.all(Array.from({ length: 10 }, openRoomOfThree))));

  await expect(join(url, codes[0])).rejects.toMatchObject({
    code: REFUSALS.addressLimit.code,
    message: "One network address may have 300 connections here at once.",
  });
  expect(pupils.filter(({ socket }) => socket.readyState === socket.OPEN)).toHaveLength(300);

  pupils[0].socket.terminate();
  await expect
    .poll(async () => (await matchmake(url, "create/game")).error)
    .toBe("One network address may have 100 rooms here at once.");
});

test("a full server refuses new rooms by name, lets its rooms play on, and opens one when there is space", async () => {
  const { url } = await serve({ maxRooms: 2, maxConnections: 4, trustProxy: ["loopback"] });
  const rush = await Promise.allSettled([1, 2, 3, 4].map((n) => create(url, {}, from(`192.0.2.${n}`))));
  const [ada, bo] = rush.flatMap(({ value }) => value ?? []);
  const full = { code: 503, message: "This server is full: it takes 2 rooms. Try again later." };
  expect(rush.flatMap(({ reason }) => reason ?? [])).toMatchObject([full, full]);

  const cy = await join(url, ada.code);
  await join(url, ada.code);
  await expect(join(url, ada.code)).rejects.toThrow("it takes 4 connections");
  ada.room.send("roll", { x: 1, y: 0, force: 0.1 });
  await expect.poll(() => cy.state.strokes).toBe(1);

  await bo.room.leave();
  await expect.poll(async () => (await matchmake(url, "create/game")).status).toBe(200);
});

test("a room that could not be opened gives its place back", async () => {
  const { url } = await serve({ maxRooms: 1 });
  for (const _ of [1, 2]) await expect(create(url, { course: "missing" })).rejects.toThrow("does not have");
  expect((await create(url)).state.players.size).toBe(1);
});

test("an address that asks too often, or holds too many idle connections, is refused", async () => {
  const { url, port } = await serve({ maxConnectionsPerAddress: 10 });
  let answer: Response | undefined;
  for (let asked = 0; asked < 2000 && answer?.status !== 429; asked++) answer = await fetch(`${url}healthz`);
  expect((await answer.json()).error).toContain("600 requests a minute");

  const idle = Array.from({ length: 100 }, () =>
    connect(port, "127.0.0.1")
      .on("error", () => {})
      .resume(),
  );
  await expect.poll(() => idle.filter(({ closed }) => closed).length).toBeGreaterThanOrEqual(20);
  expect(idle.filter(({ closed }) => !closed).length).toBeGreaterThan(70);
  for (const socket of idle) socket.destroy();
});

test("a proxy's idle connection is kept open, and a browser's is closed", async () => {
  const { port } = await serve();
  async function askOnce(header) {
    const socket = connect(port, "127.0.0.1");
    onTestFinished(() => socket.destroy());
    const ask = async () => {
      socket.write(`GET /healthz HTTP/1.1\r\nHost: localhost\r\n${header}\r\n\r\n`);
      return String(await once(socket, "data"));
    };
    await ask();
    return { socket, ask };
  }
  const proxy = await askOnce("X-Forwarded-For: 192.0.2.1");
  // One after the other, which also outlasts the 10 s that a request's headers may take.
  for (const _ of [1, 2]) await once((await askOnce("Accept: */*")).socket, "close");
  expect(proxy.socket.closed).toBe(false);
  expect(await proxy.ask()).toMatch(/^HTTP\/1.1 200.*Keep-Alive: timeout=920\r/s);
});

test.each([
  ["messages", (socket) => socket.send(messageFrame("cursor", [0x80]))],
  ["pongs", (socket) => socket.pong()],
])("a flood of %s closes its socket, naming the limit", async (_, sendOne) => {
  const { url } = await serve();
  const ada = await create(url);
  const { socket, closed } = await joinedSocket(url, await reserve(url, ada));
  for (let sent = 0; sent < 300; sent++) sendOne(socket);
  expect(await closed).toEqual({
    code: REFUSALS.flooding.code,
    reason: "A client may send 120 messages a second.",
  });
  await settled(ada);
});

test("a message of 4 kB is tolerated, and a longer one closes its socket", async () => {
  const { url } = await serve();
  const { socket, closed } = await joinedSocket(url, await matchmake(url, "create/game"));
  socket.send(Buffer.alloc(4096));
  socket.ping();
  await once(socket, "pong");
  socket.send(Buffer.alloc(4097));
  expect((await closed).code).toBe(1009);
});

test("a client that stops reading is dropped with little queued, and what it was sent is intact", async () => {
  const { url } = await serve();
  const seat = await matchmake(url, "create/game");
  const { socket, closed } = await joinedSocket(url, seat);
  await once(socket, "message");
  socket.pause();

  // Patches would take many minutes to fill the system's buffers. These are sent the same way.
  const [client] = matchMaker.getLocalRoomById(seat.roomId).clients;
  const reused = new Uint8Array(1000);
  let sent = 0;
  let mostQueued = 0;
  for (; client.readyState === socket.OPEN && sent < 100_000; sent++) {
    client.raw(reused.fill(sent % 256).subarray());
    mostQueued = Math.max(mostQueued, client.ref.bufferedAmount);
  }
  expect(mostQueued).toBeGreaterThan(0);
  expect(mostQueued).toBeLessThan(70_000);

  const received = [];
  socket.on("message", (data) => data.length === 1000 && received.push(data[999]));
  socket.resume();
  expect((await closed).code).toBe(REFUSALS.slowReader.code);
  expect(received).toEqual(Array.from({ length: sent - 1 }, (_, index) => index % 256));
});

test("a link that answers pings is kept, and one that stops is cut only after two", async () => {
  const { url } = await serve({ timeouts: { heartbeat: 1000 } });
  const { socket, closed } = await joinedSocket(url, await matchmake(url, "create/game"));
  for (let answered = 0; answered < 3; answered++) await once(socket, "ping");
  let unanswered = 0;
  socket.pong = () => unanswered++;
  expect((await closed).code).toBe(1006);
  expect(unanswered).toBe(2);
});

test("a link's pings are timed from when it opened, so that they do not all go out at once", async () => {
  const { url } = await serve({ timeouts: { heartbeat: 1000 } });
  await sleep(400);
  const seat = await matchmake(url, "create/game");
  const opening = performance.now();
  await once((await openSocket(url, seat)).socket, "ping");
  expect(performance.now() - opening).toBeGreaterThan(950);
});

test("a room's first player may take longer to open their socket than they may to finish joining", async () => {
  const { url } = await serve({ timeouts: { handshake: 2000 } });
  const seat = await matchmake(url, "create/game");
  await sleep(2500);
  const { socket } = await joinedSocket(url, seat);
  const ada = await join(url, seat.roomId);
  await settled(ada);
  expect([socket.readyState, ada.state.players.size]).toEqual([socket.OPEN, 2]);
});

test("seats that are reserved or half taken neither fill a room nor keep one open", async () => {
  const { url, port } = await serve({ timeouts: { seatReservation: 5000, handshake: 4000, headers: 3000 } });
  const neverEntered = await matchmake(url, "create/game");
  const silent = connect(port, "127.0.0.1").resume();
  const ada = await create(url);
  const reserved = await Promise.all(Array.from({ length: 60 }, () => reserve(url, ada)));
  const halfway = await openSocket(url, await reserve(url, ada, { token: tokenOf("Bo") }));
  halfway.socket.send(Buffer.of(FRAME.ping));

  const cy = await join(url, ada.code);
  expect(cy.state.players.size).toBe(3);
  expect((await halfway.closed).code).toBe(REFUSALS.slowReader.code);
  await expect.poll(() => cy.state.players.size).toBe(2);

  await Promise.all([ada.room.leave(), cy.room.leave()]);
  await expect.poll(() => matchMaker.stats.local.roomCount).toBe(0);
  expect((await reserve(url, { code: neverEntered.roomId })).status).toBe(404);
  expect((await (await openSocket(url, reserved[0])).closed).code).toBe(4002);
  await expect.poll(() => silent.closed).toBe(true);
});
