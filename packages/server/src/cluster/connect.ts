import { Redis } from "ioredis";
import type { Log } from "../log.ts";
import { Refused } from "../refused.ts";

export const RETRY_MS = 250;

/**
 * By default ioredis queues commands while it is cut off, and matchmaking would hang on them. Here they
 * fail at once, and the connection is tried again for ever.
 */
export async function connectRedis(url: string, log: Log): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 2000,
    connectTimeout: 3000,
    disconnectTimeout: 200,
    retryStrategy: () => RETRY_MS,
  });

  let problem = "no answer";
  redis.on("error", (error) => {
    problem = error.message || (error as NodeJS.ErrnoException).code || problem;
  });
  await redis.connect().catch(() => {
    redis.disconnect();
    // Only the host: the rest of the URL may hold a password.
    throw new Error(`Cannot use Redis at ${new URL(url).host} (${problem}): start it, or correct --redis.`);
  });

  const watch = (): unknown =>
    redis.once("reconnecting", () => log.warn("lost Redis: games go on, but no room can open"));
  watch();
  return redis.on("ready", () => {
    log.info("Redis is back");
    watch();
  });
}

export function unavailable(): never {
  throw new Refused("unavailable", "The server cannot reach its storage just now. Try again shortly.");
}
