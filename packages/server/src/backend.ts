import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from "colyseus";
import { joinCluster } from "./cluster/join.ts";
import { redisStore } from "./cluster/redis-store.ts";
import type { ClusterEvents } from "./colyseus/cluster-driver.ts";
import type { FindSharedFile, Page } from "./http/page-files.ts";
import type { Log } from "./log.ts";
import type { ServerOptions } from "./options.ts";
import { openSqliteStore } from "./store/sqlite.ts";
import type { Store } from "./store/store.ts";

/** Where a process keeps what others may need: in itself and its data folder, or in the cluster's Redis. */
export interface Backend {
  store: Store;
  presence: Presence;
  driver: MatchMakerDriver;
  findSharedFile?: FindSharedFile;
}

export async function openBackend(
  options: ServerOptions,
  page: Page,
  log: Log,
  events: ClusterEvents,
): Promise<Backend> {
  if (!options.redis) {
    return {
      store: await openSqliteStore(options.data, { log }),
      presence: new LocalPresence(),
      driver: new LocalDriver(),
    };
  }
  const { redis, ...cluster } = await joinCluster(options.redis, page, log, events);
  return { store: redisStore(redis), ...cluster };
}
