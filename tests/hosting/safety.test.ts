import { mkdirSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join as joinPath } from "node:path";
import { newCode } from "@oneball/server/codes";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { Client } from "colyseus.js";
import { expect, onTestFinished, test } from "vitest";
import { create, join, matchmake, seated, settled } from "../support/players.ts";
import { scratchFolder, startTestServer } from "../support/server.ts";

async function serve(options = {}) {
  const server = await startTestServer(options);
  onTestFinished(server.stop);
  return server.url;
}

const from = (address) => ({ "x-forwarded-for": address });

/** Guesses until told to stop, and tells how many guesses were answered. */
async function guessUntilRefused(url, headers) {
  for (let guesses = 0; guesses < 1000; guesses++) {
    const answer = await matchmake(url, `joinById/${newCode()}`, {}, headers(guesses));
    if (answer.status === 404) continue;
    expect(answer).toMatchObject({
      status: 429,
      error: expect.stringContaining("60 wrong room codes a minute"),
    });
    return guesses;
  }
  return Infinity;
}

test("no matchmaking route lists a room or enters one without its code", async () => {
  const url = await serve();
  const ada = await create(url);
  const client = new Client(url);

  await expect(client.join("game")).rejects.toThrow("Rooms are private");
  await expect(client.joinOrCreate("lobby")).rejects.toThrow("Rooms are private");
  for (const method of ["query", "findOneRoomAvailable", "getRoomById", "constructor"]) {
    expect((await matchmake(url, `${method}/game`)).status).toBe(404);
  }
  for (const path of [
    "matchmake",
    "matchmake/game",
    "rooms",
    "colyseus",
    "monitor",
    "playground",
    "metrics",
  ]) {
    expect((await fetch(url + path)).status, path).toBe(404);
  }
  const other = await seated(
    client.joinOrCreate("game", { roomId: ada.code, code: ada.code, private: false }),
  );
  expect(other.code).not.toBe(ada.code);
  await settled(ada);
  expect(ada.state.players.size).toBe(1);
});

test("a client's options set its name, mode and course, and cannot forge a code or a score", async () => {
  const url = await serve();
  const card = [{ strokes: 1, sankBy: 0, putters: 1, helpers: 0 }];
  const saved = { mode: "free", course: "", card, locked: true, members: [] };
  const ada = await create(url, { name: "Ada", mode: "free", code: "CHOSEN", card, saved, services: null });
  expect(ada.code).toMatch(/^[2-9B-Z]{10}$/);
  expect(ada.state.toJSON()).toMatchObject({ mode: "free", hole: 0, card: [], locked: false });

  const bo = await join(url, ada.code, { mode: "practice" });
  expect(bo.state.mode).toBe("free");
  await expect(create(url, { mode: "cheat" })).rejects.toThrow('The join option "mode" is not valid.');
  await expect(create(url, { course: "../../secret" })).rejects.toThrow(REFUSALS.noCourse.message);
  for (const body of ["{", "[]", "null", JSON.stringify({ padding: "x".repeat(5000) })]) {
    expect(await matchmake(url, "create/game", body)).toMatchObject({
      status: 400,
      code: REFUSALS.badOptions.code,
    });
  }
});

test("guessing codes is cut short, whatever address the guesser claims", async () => {
  const url = await serve();
  const claims = (guess) => ({ ...from(`192.0.2.${guess % 250}`), "x-real-ip": `192.0.2.${guess % 250}` });
  const guesses = await guessUntilRefused(url, claims);
  expect(guesses).toBeGreaterThanOrEqual(360);
  expect(guesses).toBeLessThan(1000);
});

test("a guesser learns nothing past the limit, and shuts nobody at that address out of their own room", async () => {
  const url = await serve({ trustProxy: ["loopback"] });
  const school = from("192.0.2.1");
  const [own, visited, unknown] = [await create(url, {}, school), await create(url), await create(url)];
  await join(url, visited.code, {}, school);
  const statusOf = async ({ code }) => (await matchmake(url, `joinById/${code}`, {}, school)).status;

  // A guess comes back each second, and a slow machine may get one before the right code is tried.
  await expect
    .poll(async () => {
      await guessUntilRefused(url, () => school);
      return statusOf(await create(url));
    })
    .toBe(429);
  expect([await statusOf(own), await statusOf(visited)]).toEqual([200, 200]);
  await expect.poll(() => statusOf(unknown)).toBe(200);
});

test.each([1, 300])(
  "300 pages at one address that retry %i lost rooms lock out no right code",
  async (lost) => {
    const url = await serve({ trustProxy: ["loopback"] });
    const ada = await create(url);
    const school = from("192.0.2.1");
    const statuses = new Set();
    for (let page = 0; page < 300; page++) {
      const tries = [1, 2].map(() => matchmake(url, `joinById/LOST${page % lost}`, {}, school));
      for (const { status } of await Promise.all(tries)) statuses.add(status);
    }
    expect([...statuses]).toEqual([404]);
    expect((await join(url, ada.code, {}, school)).state.players.size).toBe(2);
  },
);

test("a stock client reports a wrong code as 404, with the sentence", async () => {
  const joining = new Client(await serve()).joinById("WRONG");
  await expect(joining).rejects.toMatchObject({ code: 404, message: REFUSALS.noRoom.message });
});

test("players are told apart behind proxies that add ports, or their own address last", async () => {
  const url = await serve({ trustProxy: ["loopback", "203.0.113.9"], maxRoomsPerAddress: 1 });
  const statuses = [];
  for (const player of ["192.0.2.1:1000", "192.0.2.2:1000", "[2001:db8::1]:1000", "192.0.2.1:2000"]) {
    statuses.push((await matchmake(url, "create/game", {}, from(`${player}, 203.0.113.9:443`))).status);
  }
  expect(statuses).toEqual([200, 200, 200, 429]);
});

test("behind a trusted proxy, a guesser is told apart from the players, and cannot hide behind them", async () => {
  const url = await serve({ trustProxy: ["loopback"] });
  const ada = await create(url, {}, from("192.0.2.1"));
  expect(await guessUntilRefused(url, (guess) => from(`198.51.100.${guess % 250}, 192.0.2.66`))).toBeLessThan(
    1000,
  );

  const tries = await Promise.all(
    [1, 2, 3].map(() => matchmake(url, "joinById/TYPO", {}, from("192.0.2.2"))),
  );
  expect(tries.map(({ status }) => status)).toEqual([404, 404, 404]);
  expect((await join(url, ada.code, {}, from("192.0.2.2"))).state.players.size).toBe(2);
});

test("the page comes with a policy that allows only its own files, and nothing beside it is served", async () => {
  const client = joinPath(scratchFolder(), "client");
  mkdirSync(client);
  writeFileSync(joinPath(client, "index.html"), "<title>Oneball</title>");
  writeFileSync(joinPath(client, "../secret.txt"), "secret");
  for (const name of ["solver-worker.js", "icon.svg"]) writeFileSync(joinPath(client, name), "");
  const url = await serve({ client });

  const page = await fetch(`${url}?room=ANY`);
  expect(await page.text()).toContain("Oneball");
  const policy = page.headers.get("content-security-policy");
  expect(policy).toMatch(
    /default-src 'none';script-src 'self';.*connect-src 'self';.*frame-ancestors 'none'/,
  );
  expect(policy).not.toMatch(/unsafe|\*/);
  for (const name of ["solver-worker.js", "icon.svg"])
    expect((await fetch(url + name)).headers.get("content-security-policy")).toBe(policy);

  for (const path of ["/../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/%", "/%00"]) {
    const { statusCode } = await new Promise((resolve) => get(url, { path, agent: false }, resolve));
    expect([400, 403, 404], path).toContain(statusCode);
  }
});

test("invitations carry the public address when one is given", async () => {
  const url = await serve({ publicUrl: "https://example.com/golf/" });
  expect(await (await fetch(`${url}info`)).json()).toMatchObject({ lan: "https://example.com/golf/" });
  expect(await (await fetch(`${url}healthz`)).json()).toEqual({ status: "ok" });
});

test("metrics are on a port of their own, and count rooms, players, ticks, bytes and refusals", async () => {
  const { url, metricsPort, stop } = await startTestServer({ metricsPort: 0 });
  onTestFinished(stop);
  async function scrape() {
    const text = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
    return Object.fromEntries(
      [...text.matchAll(/^oneball_(\S+) (\S+)$/gm)].map(([, name, n]) => [name, Number(n)]),
    );
  }

  const ada = await create(url);
  const bo = await join(url, ada.code);
  await matchmake(url, "joinById/WRONG");
  const busy = await scrape();
  expect(busy).toMatchObject({ rooms: 1, players: 2, 'refusals_total{reason="noRoom"}': 1 });
  for (const name of ["tick_seconds_count", "tick_lateness_seconds_count", "received_bytes_total"]) {
    expect(busy[name], name).toBeGreaterThan(0);
  }
  expect((await fetch(`${url}metrics`)).status).toBe(404);

  await Promise.all([ada.room.leave(), bo.room.leave()]);
  await expect.poll(scrape).toMatchObject({ rooms: 0, players: 0 });
  expect((await scrape()).sent_bytes_total).toBeGreaterThan(busy.sent_bytes_total);
});
