import { isIP } from "node:net";
import { Redis } from "ioredis";
import type { Log } from "../log.ts";
import { Refused } from "../refused.ts";

export const RETRY_MS = 250;
/** A link that owes an answer for this long is replaced. With the pings, that is well within a lease. */
export const SILENCE_MS = 3000;
const PING_MS = 2000;

/**
 * By default ioredis queues commands while it is cut off, and matchmaking would hang on them. Here they
 * fail at once, and the connection is tried again for ever.
 */
export async function connectRedis(url: string, log: Log): Promise<Redis> {
  const { protocol, host, hostname } = new URL(url);
  const isNamed = !hostname.startsWith("[") && !isIP(hostname);
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 2000,
    connectTimeout: 3000,
    disconnectTimeout: 200,
    retryStrategy: () => RETRY_MS,
    // Node sends no server name unless it is given one, and a hosted Redis may be routed by it.
    ...(protocol === "rediss:" && isNamed && { tls: { servername: hostname } }),
  });

  let problem = "no answer";
  redis.on("error", (error) => {
    problem = error.message || (error as NodeJS.ErrnoException).code || problem;
  });
  await redis.connect().catch(() => {
    redis.disconnect();
    // Only the host: the rest of the URL may hold a password.
    throw new Error(`Cannot use Redis at ${host} (${problem}): start it, or correct --redis.`);
  });
  watchLink(redis, log.child({ link: "commands" }));
  return redis;
}

/**
 * Replaces a silent link, and logs each outage once. A ping decides both, since ioredis 5 calls a subscriber
 * ready without having heard from Redis, and its `socketTimeout` outlives a closed link and ends the next.
 */
export function watchLink(redis: Redis, log: Log): void {
  let lost = false;
  function answered(): void {
    if (lost) log.info("Redis is back");
    lost = false;
  }
  function ping(): void {
    if (redis.status !== "ready") return;
    const { stream } = redis;
    const { bytesRead } = stream;
    redis.ping().then(answered, () => {});
    setTimeout(() => stream.bytesRead === bytesRead && stream.destroy(), SILENCE_MS).unref();
  }
  const pinger = setInterval(ping, PING_MS).unref();
  redis
    .on("reconnecting", () => {
      if (!lost) log.warn("lost Redis: games go on, but new rooms and joins may be refused");
      lost = true;
    })
    .on("ready", ping)
    .once("end", () => clearInterval(pinger));
}

export function unavailable(): never {
  throw new Refused("unavailable", "The server cannot reach its storage just now. Try again shortly.");
}
