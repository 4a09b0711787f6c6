// A Redis that goes silent, fills up or is reached over TLS.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join as joinPath } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createServer } from "node:tls";
import { connectRedis, SILENCE_MS } from "@oneball/server/cluster/connect";
import { createLog } from "@oneball/server/log";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { ask, ownerOf, putts, savedRound, startBehind, startProcess } from "../support/cluster.ts";
import { as, create, join, matchmake } from "../support/players.ts";
import { makeCertificate, startRedis } from "../support/services.ts";
import { slowProxy } from "../support/slow-proxy.ts";

let redis: Awaited<ReturnType<typeof startRedis>>;
beforeEach(async () => {
  redis = await startRedis();
  onTestFinished(redis.stop);
});

async function roomOnOneOfTwo() {
  const [a, b] = await Promise.all([startBehind(redis, "a"), startProcess(redis, ["--name", "b"])]);
  const ada = await create(a.url, { ...as("Ada"), mode: "free" });
  await expect.poll(() => savedRound(redis, ada)).toContain('"Ada"');
  return { a, b, ada };
}

test.each([
  ["commands", 0],
  ["subscriptions", 1],
])(
  "a link for %s that goes silent is logged and replaced, and the process keeps its rooms",
  async (link, nth) => {
    const { a, b, ada } = await roomOnOneOfTwo();
    a.line.silenceOne(nth);
    await expect.poll(a.output).toContain(`"link":"${link}","msg":"lost Redis`);
    await expect.poll(a.output).toContain(`"link":"${link}","msg":"Redis is back`);

    await expect.poll(() => ownerOf(b, ada)).toBe("a");
    expect((await matchmake(a.url, "create/game")).status).toBe(200);
    await putts(ada);
  },
);

test("a new link is not ended for the answer that the last one owed", async () => {
  const line = await slowProxy(redis.url);
  const client = await connectRedis(line.url.replace("http", "redis"), createLog("silent"));
  onTestFinished(() => client.disconnect());
  await client.ping();
  line.silence();
  client.ping().catch(() => {});
  line.mend();
  await new Promise((resolve) => client.once("ready", resolve));

  const link = await client.client("ID");
  await sleep(SILENCE_MS + 500);
  expect(await client.client("ID")).toBe(link);
});

test("a Redis that accepts the connection and says nothing is named at the start", async () => {
  redis.child.kill("SIGSTOP");
  await expect(connectRedis(redis.url, createLog("silent"))).rejects.toThrow(
    `Cannot use Redis at 127.0.0.1:${redis.port}`,
  );
});

test("a full Redis is logged, and a live room can be joined after its lease has lapsed", async () => {
  const { a, b, ada } = await roomOnOneOfTwo();
  ask(redis, "config", "set", "maxmemory", "1");
  await expect.poll(a.output).toMatch(/OOM.*Redis refuses writes/);
  ask(redis, "del", ...ask(redis, "keys", "oneball:alive:*").split("\n"));
  expect(await ownerOf(b, ada)).toBe("a");
  await putts(await join(a.url, ada.code, as("Bo")), ada);

  ask(redis, "config", "set", "maxmemory", "0");
  await expect.poll(a.output).toContain("Redis takes writes again");
  await expect.poll(() => savedRound(redis, ada)).toContain('"Bo"');
});

test("a live room is found while Redis evicts every key, and the evictions are logged", async () => {
  const { a, b, ada } = await roomOnOneOfTwo();
  ask(redis, "config", "set", "maxmemory-policy", "allkeys-lru", "maxmemory", "1");
  await expect.poll(() => ask(redis, "dbsize")).toBe("0");
  expect(await ownerOf(b, ada)).toBe("a");
  await expect.poll(a.output).toContain("Redis is evicting keys");
  expect(await ownerOf(b, ada)).toBe("a");
  expect((await matchmake(b.url, "joinById/WRONG")).status).toBe(404);
});

test("an open room saves its round again after Redis has evicted it", async () => {
  const { ada } = await roomOnOneOfTwo();
  ask(redis, "config", "set", "maxmemory-policy", "allkeys-lru", "maxmemory", "1");
  await expect.poll(() => savedRound(redis, ada)).toBe("");
  ask(redis, "config", "set", "maxmemory", "0");
  await expect.poll(() => savedRound(redis, ada)).toContain('"Ada"');
});

test("rediss:// names the server on both links", async () => {
  const folder = makeCertificate();
  const [key, cert] = ["privkey.pem", "fullchain.pem"].map((name) => joinPath(folder, name));
  const names = [];
  const front = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (near) => {
    names.push(near.servername);
    const far = connect(redis.port, "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => {});
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(front, "listening");
  onTestFinished(() => void front.close());

  const url = `rediss://localhost:${front.address().port}`;
  await create((await startProcess({ url }, [], { NODE_EXTRA_CA_CERTS: cert })).url);
  expect(names.slice(0, 2)).toEqual(["localhost", "localhost"]);
});
