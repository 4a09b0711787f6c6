import type { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import { type FindSharedFile, type Page, type PageFile, sharedName } from "../http/page-files.ts";
import type { Log } from "../log.ts";

/** How long a build's files outlast its last process, for tabs that are still open on it. */
const KEEP_SECONDS = 24 * 3600;
/** Also how soon a file that Redis has evicted is put back. */
const RENEW_MS = 60_000;
/** The files of a few builds. */
const CACHE_BYTES = 8e6;

const keyOf = (name: string): string => `oneball:page:${name}`;

/**
 * Keeps this build's page in Redis, and returns the way to find other builds' files there. During an
 * upgrade a browser gets its HTML from one process, and asks whichever is next for the scripts.
 */
export async function sharePage(redis: Redis, { build, files }: Page, log: Log): Promise<FindSharedFile> {
  async function renew(): Promise<void> {
    for (const [path, file] of files) {
      const key = keyOf(sharedName(build, path));
      if (await redis.expire(key, KEEP_SECONDS)) continue;
      const encodings = Object.fromEntries(Object.entries(file).filter(([, bytes]) => bytes));
      await redis.multi().hset(key, encodings).expire(key, KEEP_SECONDS).exec();
    }
  }
  const tryToRenew = (): Promise<void> =>
    renew().catch((error) => log.warn({ why: error.message }, "could not put the page in Redis"));

  await tryToRenew();
  const renewal = setInterval(() => redis.status === "ready" && tryToRenew(), RENEW_MS).unref();
  redis.on("ready", tryToRenew).once("end", () => clearInterval(renewal));

  const cache = new LRUCache<string, PageFile>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (file) => Object.values(file).reduce((sum, bytes) => sum + bytes.length, 1),
    ignoreFetchAbort: true,
    async fetchMethod(name) {
      const encodings = await redis.hgetallBuffer(keyOf(name));
      return encodings.identity && { ...encodings, identity: encodings.identity };
    },
  });
  return (name) => cache.fetch(name).catch(() => undefined);
}
