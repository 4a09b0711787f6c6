// Which build's files a browser gets.
import { mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { startProcess } from "../support/cluster.ts";
import { create, matchmake } from "../support/players.ts";
import { scratchFolder, startTestServer } from "../support/server.ts";
import { startNginx, startRedis } from "../support/services.ts";

// The proxy's certificate is one that the test has just made.
vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");

/** A tiny build. Its files have one date, as those from a package or an image may. */
function writeBuild(build, folder = scratchFolder()) {
  rmSync(folder, { recursive: true });
  mkdirSync(join(folder, "assets"), { recursive: true });
  const files = {
    "build.txt": build,
    "index.html": `page ${build}`,
    [`assets/${build}.js`]: `script ${build}`,
    [`assets/${build}.js.br`]: brotliCompressSync(`script ${build}`),
    [`assets/${build}.js.gz`]: gzipSync(`script ${build}`),
  };
  for (const [path, content] of Object.entries(files)) {
    writeFileSync(join(folder, path), content);
    utimesSync(join(folder, path), 1000, 1000);
  }
  return folder;
}

async function get(url, headers = {}) {
  const response = await fetch(url, { headers });
  return `${response.status} ${await response.text()}`;
}

async function startTwoBuilds() {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const start = (name, build) => startProcess(redis, ["--name", name, "--client", writeBuild(build)]);
  const [a, b] = await Promise.all([start("a", "old"), start("b", "new")]);
  return { redis, a, b };
}

test("a process keeps serving its own build when another is installed over it, and then no cache keeps the old page", async () => {
  const client = writeBuild("old");
  const old = await startTestServer({ client });
  onTestFinished(old.stop);
  writeBuild("new", client);
  expect([await get(old.url), await get(`${old.url}assets/old.js`)]).toEqual([
    "200 page old",
    "200 script old",
  ]);
  const cached = {
    "if-none-match": (await fetch(old.url)).headers.get("etag"),
    "cache-control": "max-age=0",
  };
  expect(await get(old.url, cached)).toBe("304 ");
  await old.stop();

  const next = await startTestServer({ client });
  onTestFinished(next.stop);
  expect(await get(next.url, cached)).toBe("200 page new");
});

test("each process serves both builds, also after one has gone, and a seat names its room's build", async () => {
  const { a, b } = await startTwoBuilds();
  const [onOld, onNew] = [await create(a.url), await create(b.url)];
  for (const { url } of [a, b]) {
    expect(await matchmake(url, `joinById/${onOld.code}`)).toMatchObject({ build: "old" });
    expect(await matchmake(url, `joinById/${onNew.code}`)).toMatchObject({ build: "new" });
  }
  expect([await get(`${a.url}?build=new`), await get(`${a.url}assets/new.js`)]).toEqual([
    "200 page new",
    "200 script new",
  ]);

  await a.stop();
  expect([await get(b.url), await get(`${b.url}?build=old`)]).toEqual(["200 page new", "200 page old"]);
  for (const [accepted, sent] of [
    ["gzip, br", "br"],
    ["gzip", "gzip"],
    ["identity", null],
  ]) {
    const response = await fetch(`${b.url}assets/old.js`, { headers: { "accept-encoding": accepted } });
    expect([response.headers.get("content-encoding"), await response.text()]).toEqual([sent, "script old"]);
    expect(response.headers.get("content-type")).toContain("text/javascript");
    expect(response.headers.get("cache-control")).toContain("immutable");
  }
  expect(await get(`${b.url}?build=unknown`)).toBe("404 page new");
  expect(await get(`${b.url}assets/unknown.js`)).toMatch(/^404/);
});

test("a page gets its course only from a process of its own build", async () => {
  const { a, b } = await startTwoBuilds();
  const { url, stop } = await startNginx(a.port, b.port);
  onTestFinished(stop);
  const course = `courses/${(await create(b.url)).state.courseId}`;
  const asked = [
    `${a.url}${course}?build=new`,
    `${a.url}${course}`,
    ...Array(2).fill(`${url}${course}?build=new`),
  ];
  expect(await Promise.all(asked.map(async (each) => (await fetch(each)).status))).toEqual([
    503, 200, 200, 200,
  ]);
});

test("while Redis is down nginx finds the process that has a file, and an empty Redis gets the files again", async () => {
  const { redis, a, b } = await startTwoBuilds();
  const { url, stop } = await startNginx(a.port, b.port);
  onTestFinished(stop);
  await redis.stop();
  for (const _ of [1, 2]) expect(await get(`${url}assets/old.js`)).toBe("200 script old");
  for (const _ of [1, 2]) expect(await get(`${url}?build=new`)).toBe("200 page new");

  onTestFinished((await startRedis(redis.port)).stop);
  await expect.poll(() => get(`${b.url}assets/old.js`)).toBe("200 script old");
});
