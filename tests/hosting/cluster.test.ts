import { connect } from "@oneball/client/net/connect";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { expect, onTestFinished, test, vi } from "vitest";
import { ask, ownerOf, putts, savedRound, startCluster, startProcess } from "../support/cluster.ts";
import { as, create, finishHole, join, matchmake, tokenOf } from "../support/players.ts";
import { spawnServer } from "../support/server.ts";
import { startNginx, startRedis } from "../support/services.ts";
import { slowProxy } from "../support/slow-proxy.ts";

// The proxy's certificate is one that the test has just made.
vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");

test("behind nginx, an invitation works whichever process answers, and sockets keep to the proxy's address", async () => {
  const { a, b, url } = await startCluster();
  const hosts = [await create(url, { mode: "free" }), await create(url, { mode: "free" })];
  expect(await Promise.all(hosts.map((host) => ownerOf(a, host)))).toEqual(["a", "b"]);
  expect(await Promise.all(hosts.map((host) => ownerOf(b, host)))).toEqual(["a", "b"]);

  // nginx takes the processes in turn, so of two guests one is answered by each.
  for (const [index, host] of hosts.entries()) {
    for (const _ of [1, 2]) {
      const guest = await join(url, host.code);
      expect(guest.room.connection.url).toContain(
        `${url.replace("https", "wss")}${"ab"[index]}/${host.code}?`,
      );
      await putts(guest, host);
    }
  }
  const unslashed = await fetch(`${url.slice(0, -1)}?room=CODE`, { redirect: "manual" });
  expect(unslashed.headers.get("location")).toBe(`${url}?room=CODE`);
  expect(await (await fetch(`${url}info`)).json()).toMatchObject({ lan: null });
});

test("when a process is full, nginx has the next one open the room", async () => {
  const { a, url } = await startCluster(["--max-rooms", "1"]);
  await create(a.url);
  expect((await matchmake(url, "create/game")).processId).toBe("b");
  await expect(create(url)).rejects.toThrow("This server is full");
});

test.each(["SIGKILL", "SIGTERM"])(
  "after %s to one process, its rooms resume on the other, whose own play on",
  async (signal) => {
    const { redis, a, b, url } = await startCluster();
    const ada = await create(a.url, { ...as("Ada"), mode: "free" });
    const cy = await create(b.url, { mode: "free" });
    await finishHole(ada);
    const card = ada.state.card.toJSON();
    await expect.poll(() => savedRound(redis, ada)).toContain('"strokes"');
    await putts(cy);
    await a.stop(signal);

    const [back, guest] = await Promise.all([join(url, ada.code, as("Ada")), join(url, ada.code, as("Bo"))]);
    expect(back.state.toJSON()).toMatchObject({ hole: 1, card, host: back.id });
    expect(await ownerOf(b, ada)).toBe("b");
    await putts(guest, back);
    await putts(cy);
    expect(cy.state.strokes).toBe(2);
  },
);

test("behind nginx, a frozen process holds up no request for long, and its players get back in", async () => {
  const { redis, a, b, url } = await startCluster(["--timeouts", JSON.stringify({ lease: 4000 })]);
  const ada = await create(a.url, as("Ada"));
  const bo = connect({ name: "Bo", code: ada.code }, { url, token: async () => tokenOf("Bo") });
  onTestFinished(bo.close);
  await expect.poll(() => savedRound(redis, ada)).toContain('"Bo"');
  await expect.poll(() => bo.link().name).toBe("playing");
  a.child.kill("SIGSTOP");
  // First of all, or Ada's leaving would wait for an answer.
  onTestFinished(() => a.stop("SIGKILL"));

  // Of two requests, one goes to each process first. nginx's own timeout is 60 s.
  const signal = AbortSignal.timeout(30_000);
  const answers = await Promise.all([1, 2].map(() => fetch(`${url}courses`, { signal })));
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  await expect.poll(() => bo.link().name).toBe("reconnecting");
  await expect.poll(() => bo.link().name, { timeout: 45_000 }).toBe("playing");
  expect([bo.confirmed().seat, await ownerOf(b, ada)]).toEqual([1, "b"]);
});

test("behind nginx, an upload and the daily hole may take longer than other requests", async () => {
  const server = await spawnServer();
  onTestFinished(() => server.stop("SIGKILL"));
  await fetch(`${server.url}daily`);
  const { port } = new URL((await slowProxy(server.url, { roundTripMs: 5000 })).url);
  const { url, stop } = await startNginx(port, port);
  onTestFinished(stop);
  const body = JSON.stringify(BUILT_IN_COURSES[0]);
  const answers = await Promise.all([fetch(`${url}courses`, { method: "POST", body }), fetch(`${url}daily`)]);
  expect(answers.map(({ status }) => status)).toEqual([201, 200]);
});

test("nginx logs that a process is down, and never a room's code", async () => {
  const { a, b, nginx, url } = await startCluster();
  const { code } = await create(b.url);
  await a.stop("SIGKILL");
  for (const _ of [1, 2]) await join(url, code);
  for (const _ of [1, 2]) await fetch(`${url}?room=${code}`);
  expect((await fetch(`${url}a/${code}?sessionId=any`)).status).toBe(502);

  await expect.poll(nginx.logs).toContain(`GET 502 from 127.0.0.1:${a.port}`);
  expect(nginx.logs()).not.toContain(code);
});

test("two processes that are asked for one saved round at the same moment open one room", async () => {
  const { redis, a, b, url } = await startCluster();
  const gone = await startProcess(redis, ["--name", "c"]);
  const hosts = await Promise.all(Array.from({ length: 10 }, () => create(gone.url, as("Ada"))));
  await gone.stop();

  for (const host of hosts) {
    const [first, second] = await Promise.all([ownerOf(a, host), ownerOf(b, host)]);
    expect(first).toMatch(/^[ab]$/);
    expect(second).toBe(first);
    expect((await join(url, host.code, as("Bo"))).state.players.size).toBe(2);
  }
});

test("while Redis is down games go on and refusals are quick, and once it is back empty all is as before", async () => {
  const { redis, a, b, url } = await startCluster();
  const body = JSON.stringify({ ...BUILT_IN_COURSES[0], title: "Uploaded" });
  const { id: course } = await (await fetch(`${url}courses`, { method: "POST", body })).json();
  const ada = await create(a.url, { ...as("Ada"), mode: "free", course });
  const cy = await create(b.url);
  await redis.stop();

  await putts(await join(url, ada.code, as("Bo")), ada);
  await expect(create(url)).rejects.toMatchObject({ code: 503 });
  expect(await matchmake(b.url, `joinById/${ada.code}`)).toMatchObject({ code: REFUSALS.unavailable.code });
  await cy.room.leave();
  await expect.poll(b.output).toContain("room closed");

  const empty = await startRedis(redis.port);
  onTestFinished(empty.stop);
  // At no moment may a live room be said not to exist, or be opened a second time.
  const answers = new Set();
  await expect
    .poll(async () => answers.add((await matchmake(b.url, `joinById/${ada.code}`)).status).has(200))
    .toBe(true);
  expect(answers).not.toContain(404);
  expect(await ownerOf(b, ada)).toBe("a");
  await putts(await join(url, ada.code), ada);
  await create(url);

  await expect.poll(() => savedRound(empty, ada)).toContain('"Bo"');
  await expect.poll(() => ask(empty, "exists", `oneball:entry:course:${course}`)).toBe("1");
  await a.stop("SIGKILL");
  const { state } = await join(url, ada.code, as("Bo"));
  expect([state.players.size, state.courseId]).toEqual([2, course]);
});

test("a process still tells its players and exits when Redis hangs", async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const server = await startProcess(redis);
  const ada = await create(server.url);
  await expect.poll(() => savedRound(redis, ada)).not.toBe("");
  redis.child.kill("SIGSTOP");
  await expect(create(server.url)).rejects.toMatchObject({ code: 503 });

  expect(await server.stop()).toBe(0);
  expect((await ada.closed).code).toBe(REFUSALS.restarting.code);
});

test("with no names and no proxy, a client is sent straight to the process that has the room", async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const [first, second] = await Promise.all([startProcess(redis), startProcess(redis)]);
  const ada = await create(first.url, { mode: "free" });
  await putts(await join(second.url, ada.code), ada);
});
