import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connectRedis } from "@oneball/server/cluster/connect";
import { redisStore } from "@oneball/server/cluster/redis-store";
import { createLog } from "@oneball/server/log";
import { DATABASE_FILE, openSqliteStore } from "@oneball/server/store/sqlite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ask } from "../support/cluster.ts";
import { scratchFolder } from "../support/server.ts";
import { startRedis } from "../support/services.ts";
import { entries, openData, sql } from "../support/store.ts";

const LIMIT = 100_000;
const FULL = { reason: "storeFull", status: 507 };

async function openSqlite(folder, options = {}) {
  const store = await openSqliteStore(folder, { bytesPerKind: LIMIT, ...options });
  onTestFinished(store.close);
  return store;
}

async function openRedis(redis, limit = LIMIT) {
  const store = redisStore(await connectRedis(redis.url, createLog("silent")), limit);
  onTestFinished(store.close);
  return store;
}

async function newRedis() {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  return redis;
}

/** Each makes an empty place, and returns a way to open a store on it, again and again. */
const places = {
  async SQLite() {
    const folder = scratchFolder();
    return () => openSqlite(folder);
  },
  async Redis() {
    const redis = await newRedis();
    return () => openRedis(redis);
  },
};

describe.each(Object.entries(places))("a store in %s", (_, makePlace) => {
  const openStore = async () => (await makePlace())();

  test("keeps the last value written, for the next process", async () => {
    const open = await makePlace();
    const first = await open();
    await Promise.all([1, 2, 3].map((turn) => first.set("round:A", `⛳ ${turn}`, 60)));
    await first.close();

    const second = await open();
    expect([await second.get("round:A"), await second.get("round:B")]).toEqual(["⛳ 3", undefined]);
  });

  test("lets only one of two writers swap the value that both have read", async () => {
    const store = await openStore();
    await store.set("tournament:A", "read", 60);
    const swapped = await Promise.all(
      ["one", "two"].map((value) => store.swap("tournament:A", "read", value, 60)),
    );
    expect([swapped, await store.get("tournament:A")]).toEqual([[true, false], "one"]);
    expect(await store.swap("tournament:B", "", "new", 60)).toBe(false);
  });

  test("lets only one of two writers create an entry, also in place of one that has expired", async () => {
    const store = await openStore();
    const create = (value, seconds) => store.swap("records:A", undefined, value, seconds);
    await create("expired", 0.001);
    await expect.poll(() => store.get("records:A")).toBeUndefined();
    const created = await Promise.all([create("one", 60), create("two", 60)]);
    expect([created, await store.get("records:A")]).toEqual([[true, false], "one"]);
  });

  test("lists a kind's values, and gives back the space of one that is deleted", async () => {
    const store = await openStore();
    const values = Array.from({ length: 24 }, (_, index) => `${10 + index}`);
    await Promise.all(values.map((value) => store.set(`replay:${value}`, value, 60)));
    await store.set("replays:A", "another kind", 60);
    await expect(store.set("replay:34", "34", 60)).rejects.toMatchObject(FULL);
    await store.delete("replay:10");
    await store.set("replay:34", "34", 60);
    expect((await Array.fromAsync(store.values("replay"))).sort()).toEqual([...values.slice(1), "34"]);
  });

  test("forgets an entry when its time is up", async () => {
    const store = await openStore();
    await store.set("round:A", "soon gone", 0.05);
    await expect.poll(() => store.get("round:A")).toBeUndefined();
  });

  test("refuses an entry past the limit of its kind, and has room again when one shrinks", async () => {
    const store = await openStore();
    const large = "x".repeat(LIMIT * 0.6);
    await store.set("course:1", large, 60);
    await expect(store.set("course:2", large, 60)).rejects.toThrow("another course: the limit is 0.1 MB");
    await store.set("course:1", large, 60);
    await store.set("round:A", large, 60);

    await store.set("course:1", "small", 60);
    await store.set("course:2", large, 60);
    expect(await store.get("course:2")).toBe(large);
  });

  test("that uploads have filled still takes rounds, their courses, the daily hole and renewals", async () => {
    const store = await openStore();
    const all = "x".repeat(LIMIT);
    await store.set("course:1", all, 60, "upload");
    await expect(store.set("course:2", "upload", 60, "upload")).rejects.toMatchObject(FULL);

    await store.set("course:built-in", "course", 60, "exempt");
    await store.set("course:1", all, 60, "upload");
    await store.set("round:A", "round", 60);
    expect(await store.setOnce("daily:2027-01-02", "hole")).toBe("hole");
    expect([await store.get("course:built-in"), await store.get("round:A")]).toEqual(["course", "round"]);
  });

  test("when full, gives up the oldest rounds for a new one, but none that was used within a day", async () => {
    const store = await openStore();
    const days = (count) => count * 86_400;
    const half = "x".repeat(LIMIT / 2);
    await store.set("course:1", "older than any", days(1));
    await store.set("round:old", half, days(28.9));
    await store.set("round:recent", half, days(29.1));

    await store.set("round:new", half, days(30), "evicting");
    await expect(store.set("round:newer", half, days(30), "evicting")).rejects.toMatchObject(FULL);
    const kept = await Promise.all(["round:old", "round:recent", "round:new", "course:1"].map(store.get));
    expect(kept.map(Boolean)).toEqual([false, true, true, true]);
  });

  test("lets the first of two values for good stand", async () => {
    const store = await openStore();
    const both = await Promise.all(["first", "second"].map((value) => store.setOnce("daily:1", value)));
    expect(both).toEqual(["first", "first"]);
  });

  test("takes any text as a key", async () => {
    const store = await openStore();
    const keys = ["round:../../x", "round:a", "round:A", "", "round:\0", "total", "round:'; --"];
    for (const key of keys) await store.set(key, `[${key.replace("\0", "0")}]`, 60);
    for (const key of keys) expect(await store.get(key)).toBe(`[${key.replace("\0", "0")}]`);
  });
});

test("the sweep deletes expired entries, gives their space back, and leaves other files alone", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "notes.txt"), "mine");
  const store = await openSqlite(folder, { sweepMs: 20 });
  await store.set("round:kept", "new", 60);
  await store.set("course:1", "x".repeat(LIMIT), -1);
  await expect.poll(() => entries(folder, "course")).toEqual([]);
  await store.set("course:2", "y".repeat(LIMIT), 60);
  expect(await store.get("round:kept")).toBe("new");
  expect(readdirSync(folder)).toContain("notes.txt");
});

test("a clock that is wrong for one sweep deletes nothing", async () => {
  vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const store = await openSqlite(scratchFolder(), { sweepMs: 1000 });
  await store.set("round:A", "kept", 3600);
  const now = Date.now();

  for (const days of [31, 0]) {
    vi.setSystemTime(now + days * 86_400_000);
    vi.advanceTimersByTime(1000);
  }
  expect(await store.get("round:A")).toBe("kept");
});

test("a write that waits for the disk leaves the main thread free", async () => {
  const folder = scratchFolder();
  const store = await openSqlite(folder);
  const other = openData(folder);
  other.exec("BEGIN EXCLUSIVE");
  const writing = store.set("round:A", "landed", 60);
  // Were the write on this thread, it would fail before this timer could end its wait.
  setTimeout(() => other.close(), 50);
  await writing;
  expect(await store.get("round:A")).toBe("landed");
});

test("a write that fails does not take those of the same commit with it", async () => {
  const folder = scratchFolder();
  const store = await openSqlite(folder);
  sql(
    folder,
    "CREATE TRIGGER no BEFORE INSERT ON entries WHEN new.value = 'bad' BEGIN SELECT RAISE(ABORT, 'no'); END",
  );
  const values = ["a", "b", "bad", "c"];
  const results = await Promise.allSettled(values.map((value) => store.set(`round:${value}`, value, 60)));
  expect(results.map(({ status }) => status === "fulfilled")).toEqual([true, true, false, true]);
  expect(entries(folder, "round").map(({ value }) => value)).toEqual(["a", "b", "c"]);
});

test("uploads leave the last of the disk to everything else", async () => {
  const store = await openSqlite(scratchFolder(), { reservedBytes: Number.MAX_SAFE_INTEGER });
  await expect(store.set("course:1", "upload", 60, "upload")).rejects.toMatchObject(FULL);
  await store.set("round:A", "round", 60);
  expect(await store.get("round:A")).toBe("round");
});

test("the database is for its owner alone, and holds no room's code", async () => {
  const folder = scratchFolder();
  const store = await openSqlite(folder);
  await store.set("round:7FRM2699J6", "round", 60);
  for (const name of readdirSync(folder).filter((name) => name.startsWith(DATABASE_FILE))) {
    expect(statSync(join(folder, name)).mode & 0o077).toBe(0);
    expect(readFileSync(join(folder, name), "latin1")).not.toContain("7FRM2699J6");
  }
});

test("a database that is damaged, or a newer release's, is refused and left as it is", async () => {
  const [damaged, newer] = [scratchFolder(), scratchFolder()];
  const text = "Not a database. ".repeat(100);
  writeFileSync(join(damaged, DATABASE_FILE), text);
  await expect(openSqliteStore(damaged)).rejects.toThrow("file is not a database");
  expect(readFileSync(join(damaged, DATABASE_FILE), "utf8")).toBe(text);

  sql(newer, "PRAGMA user_version = 2");
  await expect(openSqliteStore(newer)).rejects.toThrow("version 2 needs a newer Oneball");
  expect(sql(newer, "SELECT name FROM sqlite_schema")).toEqual([]);
});

test("in Redis, an expired entry gives its space back", async () => {
  const store = await openRedis(await newRedis());
  await store.set("course:1", "x".repeat(LIMIT), 0.05);
  await expect.poll(() => store.get("course:1")).toBeUndefined();
  await store.set("course:2", "y".repeat(LIMIT), 60);
  expect(await store.get("course:2")).toHaveLength(LIMIT);
});

test("uploads leave some of Redis's memory to rounds, and a full Redis is refused by name", async () => {
  const redis = await newRedis();
  const store = await openRedis(redis, 1e9);
  ask(redis, "config", "set", "maxmemory", "4mb");
  const uploadAll = async () => {
    for (let count = 0; count < 100; count++)
      await store.set(`course:${count}`, "x".repeat(1e5), 60, "upload");
  };
  await expect(uploadAll()).rejects.toThrow("keeps what is left for its rounds");
  await store.set("round:A", "first", 60);

  ask(redis, "config", "set", "maxmemory", "1");
  await expect(store.set("round:A", "second", 60)).rejects.toMatchObject(FULL);
  expect(await store.get("round:A")).toBe("first");
});
