// What Redis knows of who has each room, and of which processes live.
import type { IRoomCache } from "colyseus";
import type { Redis } from "ioredis";
import { ownerKey } from "../cluster/redis-store.ts";
import { LIFETIME_SECONDS } from "../store/store.ts";

/** Colyseus's own hash of listings, by room id. */
const LISTINGS = "roomcaches";

/** Writes a listing, or deletes it when given none, unless another process has the room or has had it since. */
const WRITE_IF_OWNER = `
  local listings, lastOwner = unpack(KEYS)
  local code, owner, listing, takesOver = unpack(ARGV)
  local listed = redis.call("hget", listings, code)
  if listed and cjson.decode(listed).processId ~= owner then return 0 end
  if listing == "" then return redis.call("hdel", listings, code) end
  if takesOver == "true" then redis.call("set", lastOwner, owner) end
  if (redis.call("get", lastOwner) or owner) ~= owner then return 0 end
  redis.call("expire", lastOwner, ${LIFETIME_SECONDS.round})
  redis.call("hset", listings, code, listing)
  return 1`;

const leaseKey = (processId: string): string => `oneball:alive:${processId}`;

function write(redis: Redis, code: string, owner: string, listing = "", takesOver = false): Promise<unknown> {
  return redis.eval(WRITE_IF_OWNER, 2, LISTINGS, ownerKey(code), code, owner, listing, `${takesOver}`);
}

/** False if the room is another's. With `takesOver`, it is taken from whoever had it before. */
export async function list(redis: Redis, room: IRoomCache, takesOver = false): Promise<boolean> {
  return (await write(redis, room.roomId, room.processId, JSON.stringify(room), takesOver)) === 1;
}

/** Leaves the listing if it is no longer this owner's. */
export async function unlist(redis: Redis, code: string, owner: string): Promise<void> {
  await write(redis, code, owner);
}

export async function renewLease(redis: Redis, processId: string, ms: number): Promise<void> {
  await redis.set(leaseKey(processId), 1, "PX", ms);
}

export async function hasLease(redis: Redis, processId: string): Promise<boolean> {
  return (await redis.exists(leaseKey(processId))) === 1;
}

async function hasSubscriber(redis: Redis, channel: string): Promise<boolean> {
  const [, listeners] = await redis.pubsub("NUMSUB", channel);
  return Number(listeners) > 0;
}

/** Colyseus gives each process and each room a channel. A killed process's subscriptions end with it. */
export const processListens = (redis: Redis, id: string): Promise<boolean> => hasSubscriber(redis, `p:${id}`);
export const roomListens = (redis: Redis, code: string): Promise<boolean> => hasSubscriber(redis, `$${code}`);
