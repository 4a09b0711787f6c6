import { matchMaker } from "colyseus";
import type { Redis } from "ioredis";
import { Refused } from "../refused.ts";
import {
  BLOCK_BYTES,
  BYTES_PER_KIND,
  EVICTED_AT_ONCE,
  evictableWithin,
  kindOf,
  overQuota,
  READ_AT_ONCE,
  type Store,
  spaceReserved,
} from "../store/store.ts";
import { unavailable } from "./connect.ts";

/**
 * Sets an entry, unless it lacks a value that is expected of it, and keeps the books of its kind: a hash of
 * sizes with their total, and the entries in the order in which they expire. The round of a room that
 * another process has since reopened is left as it is. A lifetime of 0 deletes the entry.
 *
 * During an upgrade, processes of two releases share these keys, so their layout must not change.
 */
const WRITE = `
  local entry, sizes, expiries, owner = unpack(KEYS)
  local value, ms, limit, writer = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4]
  local evictable, expected = tonumber(ARGV[5]), ARGV[6]
  if expected then
    local found = redis.call("get", entry)
    if (found and "=" .. found or "none") ~= expected then return 0 end
  end
  if (redis.call("get", owner) or writer) ~= writer then return 1 end
  local time = redis.call("time")
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local function sizeOf(key) return tonumber(redis.call("hget", sizes, key)) or 0 end
  local function forget(key)
    redis.call("hset", sizes, "total", sizeOf("total") - sizeOf(key))
    redis.call("hdel", sizes, key)
    redis.call("zrem", expiries, key)
    redis.call("del", key)
  end
  for _, key in ipairs(redis.call("zrangebyscore", expiries, 0, now, "limit", 0, 1000)) do forget(key) end

  local size = math.max(#value, ${BLOCK_BYTES})
  local function fits() return size - sizeOf(entry) <= math.max(limit - sizeOf("total"), 0) end
  if not fits() then
    local oldest = redis.call("zrangebyscore", expiries, 0, now + evictable, "limit", 0, ${EVICTED_AT_ONCE})
    for _, key in ipairs(oldest) do forget(key) end
    if not fits() then return 0 end
  end
  forget(entry)
  if ms == 0 then return 1 end
  redis.call("set", entry, value, "px", ms)
  redis.call("hset", sizes, entry, size, "total", sizeOf("total") + size)
  redis.call("zadd", expiries, now + ms, entry)
  return 1`;

/** Uploads are taken until this share of Redis's `maxmemory` is in use, if it has one. */
const UPLOAD_SHARE = 0.75;

const entryKey = (key: string): string => `oneball:entry:${key}`;
const expiriesKey = (kind: string): string => `oneball:expiries:${kind}`;

/**
 * Names the process that last reopened a room. It outlasts the listing, so a process that wakes with an
 * older copy of the room can neither list it again nor save it.
 */
export const ownerKey = (code: string): string => `oneball:heir:${code}`;

function refuse({ message }: Error): never {
  if (/\bOOM\b/.test(message)) throw new Refused("storeFull", "This server's Redis is full.");
  return unavailable();
}

export function redisStore(redis: Redis, bytesPerKind = BYTES_PER_KIND): Store {
  async function write(
    key: string,
    value: string,
    seconds: number,
    limit: number,
    evictable: number,
    ...expected: string[]
  ): Promise<boolean> {
    const kind = kindOf(key);
    const name = key.slice(kind.length + 1);
    const keys = [entryKey(key), `oneball:sizes:${kind}`, expiriesKey(kind), ownerKey(name)];
    const values = [value, Math.ceil(seconds * 1000), limit, matchMaker.processId, evictable, ...expected];
    return (await redis.eval(WRITE, keys.length, ...keys, ...values).catch(refuse)) === 1;
  }

  async function hasSpaceToSpare(bytes: number): Promise<boolean> {
    const memory = await redis.info("memory").catch(refuse);
    const figure = (name: string): number => Number(new RegExp(`^${name}:(\\d+)`, "m").exec(memory)?.[1]);
    return !figure("maxmemory") || figure("used_memory") + bytes <= figure("maxmemory") * UPLOAD_SHARE;
  }

  return {
    get: async (key) => (await redis.get(entryKey(key)).catch(refuse)) ?? undefined,

    async set(key, value, seconds, quota = "kind") {
      if (quota === "upload" && !(await hasSpaceToSpare(value.length))) throw spaceReserved();
      const limit = quota === "exempt" ? Number.MAX_SAFE_INTEGER : bytesPerKind;
      const evictable = quota === "evicting" ? evictableWithin(seconds) : 0;
      if (!(await write(key, value, seconds, limit, evictable))) throw overQuota(kindOf(key), limit);
    },

    async setOnce(key, value) {
      await redis.set(entryKey(key), value, "NX").catch(refuse);
      return (await redis.get(entryKey(key)).catch(refuse)) ?? value;
    },

    swap: (key, expected, value, seconds) =>
      write(
        key,
        value,
        seconds,
        Number.MAX_SAFE_INTEGER,
        0,
        expected === undefined ? "none" : `=${expected}`,
      ),

    async delete(key) {
      await write(key, "", 0, Number.MAX_SAFE_INTEGER, 0);
    },

    async *values(kind) {
      const keys = await redis.zrange(expiriesKey(kind), 0, -1).catch(refuse);
      while (keys.length > 0) {
        const values = await redis.mget(keys.splice(0, READ_AT_ONCE)).catch(refuse);
        yield* values.filter((value) => value !== null);
      }
    },

    async close() {
      await redis.quit().catch(() => {});
      redis.disconnect();
    },
  };
}
