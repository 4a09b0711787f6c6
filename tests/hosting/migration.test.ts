import { createHash } from "node:crypto";
import { readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { gunzipSync } from "node:zlib";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { expect, onTestFinished, test } from "vitest";
import { ask, savedRound, startProcess } from "../support/cluster.ts";
import { fixture } from "../support/courses.ts";
import { as, finishHole, join } from "../support/players.ts";
import { scratchFolder } from "../support/server.ts";
import { startRedis } from "../support/services.ts";
import { serveData } from "../support/store.ts";

const FOLDER = JSON.parse(fixture("data-v1.json"));
const REDIS = JSON.parse(fixture("redis-v1.json"));

function writeFiles(data, modified) {
  for (const [name, text] of Object.entries(FOLDER.files)) {
    writeFileSync(joinPath(data, name), text);
    utimesSync(joinPath(data, name), modified, modified);
  }
}

test.each([
  ["as it was left", 3600_000],
  ["with its file times reset by a copy", -1000],
])("the first release's data folder, %s, plays on with its round and its upload", async (_, fromNow) => {
  const data = scratchFolder();
  writeFiles(data, new Date(Date.now() + fromNow));
  writeFileSync(joinPath(data, `round-${"0".repeat(64)}.${crypto.randomUUID()}`), '{"half');
  writeFileSync(joinPath(data, "notes.txt"), "mine");

  const first = await serveData(data);
  expect(readdirSync(data).filter((name) => !name.startsWith("oneball."))).toEqual(["notes.txt"]);
  const bo = await join(first.url, FOLDER.code, as("Bo"));
  expect(bo.state.toJSON()).toMatchObject({
    mode: "free",
    hole: 1,
    card: [{ strokes: 9, sankBy: -1, putters: 2, helpers: 0 }],
  });
  expect([...bo.state.players.values()].map((player) => player.toJSON())).toMatchObject([
    { name: "Ada", seat: 0, connected: false },
    { name: "Bo", seat: 1, connected: true, putts: 9 },
    { name: "Bot 1", seat: 2, bot: true },
  ]);
  expect((await (await fetch(`${first.url}courses/${bo.state.courseId}`)).json()).title).toBe("The fair");
  bo.room.send("roll", { x: 1, y: 0, force: 0.1 });
  await expect.poll(() => bo.state.players.get(bo.id).putts).toBe(10);
});

test("files that come back after the import, from a crash or a backup, replace nothing newer", async () => {
  const data = scratchFolder();
  writeFiles(data, new Date());
  const first = await serveData(data);
  await join(first.url, FOLDER.code, as("Cy"));
  await first.stop();

  writeFiles(data, new Date());
  const { state } = await join((await serveData(data)).url, FOLDER.code, as("Bo"));
  expect([...state.players.values()].map(({ name }) => name)).toContain("Cy");
});

/** Every field that is in `released` is in `written`, with a value of the same type. */
function expectLayout(written, released) {
  expect(typeof written).toBe(typeof released);
  if (typeof released !== "object") return;
  for (const key of Object.keys(released)) expectLayout(written[key], released[key]);
}

test("the first release's Redis plays on, and stays as that release's processes read it", async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  for (const [command, key, ...rest] of REDIS.commands) {
    // The times at which the entries expire have passed since the sample was taken.
    if (command === "zadd") rest[0] = `${Date.now() + 3600_000}`;
    ask(redis, command, key, ...rest);
  }
  const released = JSON.parse(savedRound(redis, REDIS));

  const server = await startProcess(redis);
  await expect(join(server.url, REDIS.code, as("Stranger"))).rejects.toMatchObject(REFUSALS.locked);
  const bo = await join(server.url, REDIS.code, as("Bo"));
  expect(bo.state.toJSON()).toMatchObject({ courseId: REDIS.course, hole: 1, card: released.card });
  await finishHole(bo);
  expect(await server.stop()).toBe(0);

  const written = JSON.parse(savedRound(redis, REDIS));
  expect(written.card).toHaveLength(2);
  expectLayout(written, released);
  // That release names a course by the hash of the stored text, and plays that text as it is.
  const course = `oneball:entry:course:${REDIS.course}`;
  expect(Number(ask(redis, "ttl", course))).toBeGreaterThan(0);
  const json = gunzipSync(Buffer.from(ask(redis, "get", course), "base64"));
  expect(createHash("sha256").update(json).digest("hex").slice(0, 32)).toBe(REDIS.course);
  for (const kind of ["round", "course"])
    expect(ask(redis, "hget", `oneball:sizes:${kind}`, "total")).toBe("4096");
});
