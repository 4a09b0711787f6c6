import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connectRedis } from "@oneball/server/cluster/connect";
import { createLog } from "@oneball/server/log";
import { openFileStore } from "@oneball/server/store/files";
import { redisStore } from "@oneball/server/store/redis";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/server.ts";
import { startRedis } from "../support/services.ts";

const LIMIT = 100_000;

/** Each makes an empty place, and returns a way to open a store on it, again and again. */
const places = {
  async files() {
    const folder = scratchFolder();
    return () => openFileStore(folder, LIMIT);
  },
  async redis() {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    return async () => redisStore(await connectRedis(redis.url, createLog("silent")), LIMIT);
  },
};

describe.each(Object.entries(places))("a store in %s", (_, makePlace) => {
  async function openStore() {
    const store = await (await makePlace())();
    onTestFinished(store.close);
    return store;
  }

  test("keeps the last value written, for the next process", async () => {
    const open = await makePlace();
    const first = await open();
    await Promise.all([1, 2, 3].map((turn) => first.set("round:A", `⛳ ${turn}`, 60)));
    await first.set("round:B", "gone", 60);
    await first.delete("round:B");
    await first.close();

    const second = await open();
    expect([await second.get("round:A"), await second.get("round:B")]).toEqual(["⛳ 3", undefined]);
    await second.close();
  });

  test("forgets an entry when its time is up", async () => {
    const store = await openStore();
    await store.set("round:A", "soon gone", 0.05);
    await expect.poll(() => store.get("round:A")).toBeUndefined();
  });

  test("refuses an entry past the limit of its kind, and has room again when one goes", async () => {
    const store = await openStore();
    const large = "x".repeat(LIMIT * 0.6);
    await store.set("course:1", large, 60);
    await expect(store.set("course:2", large, 60)).rejects.toThrow("another course: the limit is 0.1 MB");
    await store.set("course:1", large, 60);
    await store.set("round:A", large, 60);

    await store.delete("course:1");
    await store.set("course:2", large, 60);
    expect(await store.get("course:2")).toBe(large);
  });

  test("takes any text as a key", async () => {
    const store = await openStore();
    const keys = ["round:../../x", "round:a", "round:A", "", "round:\0", "total"];
    for (const key of keys) await store.set(key, `[${key}]`, 60);
    for (const key of keys) expect(await store.get(key)).toBe(`[${key}]`);
  });
});

test("the sweep of a data folder deletes expired entries and leaves other files alone", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "notes.txt"), "mine");
  const store = await openFileStore(folder);
  await store.set("round:A", "old", -1);
  await store.close();
  expect(readdirSync(folder)).toHaveLength(2);

  await (await openFileStore(folder)).close();
  expect(readdirSync(folder)).toEqual(["notes.txt"]);
});

test("in Redis, an expired entry gives its space back", async () => {
  const store = await (await places.redis())();
  await store.set("course:1", "x".repeat(LIMIT), 0.05);
  await expect.poll(() => store.get("course:1")).toBeUndefined();
  await store.set("course:2", "y".repeat(LIMIT), 60);
  expect(await store.get("course:2")).toHaveLength(LIMIT);
  await store.close();
});
