import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from "colyseus";
import type { Log } from "../log.ts";
import type { ServerOptions } from "../options.ts";
import { redisStore } from "../store/redis.ts";
import { openSqliteStore } from "../store/sqlite.ts";
import type { Store } from "../store/store.ts";
import { connectRedis } from "./connect.ts";
import { ClusterDriver, type ClusterEvents } from "./driver.ts";
import { ClusterPresence } from "./presence.ts";

/** Where a process keeps what others may need: in itself and its data folder, or in the cluster's Redis. */
export interface Backing {
  store: Store;
  presence: Presence;
  driver: MatchMakerDriver;
}

export async function openBacking(options: ServerOptions, log: Log, events: ClusterEvents): Promise<Backing> {
  if (!options.redis) {
    return {
      store: await openSqliteStore(options.data, { log }),
      presence: new LocalPresence(),
      driver: new LocalDriver(),
    };
  }
  const redis = await connectRedis(options.redis, log);
  const presence = new ClusterPresence(redis);
  await presence.connected();
  return { store: redisStore(redis), presence, driver: new ClusterDriver(redis, events) };
}
