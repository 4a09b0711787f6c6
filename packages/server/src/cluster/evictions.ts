import type { Redis } from "ioredis";
import type { Log } from "../log.ts";

const CHECK_MS = 2000;
/** Saving rounds again evicts more, so it is not done at every check. */
const PAUSE_MS = 20_000;

/** Redis tells no client that it has thrown a key away. It only counts them. */
export async function watchEvictions(redis: Redis, log: Log, onEvicted: () => void): Promise<void> {
  // A Redis that is away, or that forbids INFO, has no count to give.
  const count = (): Promise<number> =>
    redis.info("stats").then(
      (stats) => Number(/^evicted_keys:(\d+)/m.exec(stats)?.[1]),
      () => Number.NaN,
    );
  let known = await count();

  async function check(): Promise<void> {
    if (redis.status === "end") return;
    const latest = await count();
    const keys = latest - known;
    if (!Number.isNaN(latest)) known = latest;
    if (keys > 0) {
      log.warn({ keys }, "Redis is evicting keys, and may lose rounds: raise maxmemory, and set noeviction");
      onEvicted();
    }
    setTimeout(check, keys > 0 ? PAUSE_MS : CHECK_MS).unref();
  }
  setTimeout(check, CHECK_MS).unref();
}
