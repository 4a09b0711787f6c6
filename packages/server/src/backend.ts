import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from "colyseus";
import { connectRedis } from "./cluster/connect.ts";
import { watchEvictions } from "./cluster/evictions.ts";
import { sharePage } from "./cluster/pages.ts";
import { redisStore } from "./cluster/redis-store.ts";
import { ClusterDriver, type ClusterEvents } from "./colyseus/cluster-driver.ts";
import { ClusterPresence } from "./colyseus/cluster-presence.ts";
import type { FindSharedFile, Page } from "./http/page-files.ts";
import type { Log } from "./log.ts";
import { openSqliteStore } from "./store/sqlite.ts";
import type { Store } from "./store/store.ts";

/** Where a process keeps what others may need: in itself and its data folder, or in the cluster's Redis. */
export interface Backend {
  store: Store;
  presence: Presence;
  driver: MatchMakerDriver;
  findSharedFile?: FindSharedFile;
}

export async function openLocalBackend(folder: string, log: Log): Promise<Backend> {
  const store = await openSqliteStore(folder, { log });
  return { store, presence: new LocalPresence(), driver: new LocalDriver() };
}

export async function openClusterBackend(
  url: string,
  { page, log, leaseMs, events }: { page: Page; log: Log; leaseMs: number; events: ClusterEvents },
): Promise<Backend> {
  const redis = await connectRedis(url, log);
  const presence = new ClusterPresence(redis);
  const [findSharedFile] = await Promise.all([
    sharePage(redis, page, log),
    presence.connect(log),
    watchEvictions(redis, log, events.reconnected),
  ]);
  const driver = new ClusterDriver(redis, { build: page.build, log, leaseMs, events });
  return { store: redisStore(redis), presence, driver, findSharedFile };
}
