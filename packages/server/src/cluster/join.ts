import type { Redis } from "ioredis";
import { ClusterDriver, type ClusterEvents } from "../colyseus/cluster-driver.ts";
import { ClusterPresence } from "../colyseus/cluster-presence.ts";
import type { FindSharedFile, Page } from "../http/page-files.ts";
import type { Log } from "../log.ts";
import { connectRedis } from "./connect.ts";
import { watchEvictions } from "./evictions.ts";
import { sharePage } from "./pages.ts";

export interface Cluster {
  redis: Redis;
  presence: ClusterPresence;
  driver: ClusterDriver;
  findSharedFile: FindSharedFile;
}

export async function joinCluster(
  url: string,
  page: Page,
  log: Log,
  events: ClusterEvents,
): Promise<Cluster> {
  const redis = await connectRedis(url, log);
  const presence = new ClusterPresence(redis);
  const [findSharedFile] = await Promise.all([
    sharePage(redis, page, log),
    presence.connect(log),
    watchEvictions(redis, log, events.reconnected),
  ]);
  return { redis, presence, driver: new ClusterDriver(redis, page.build, log, events), findSharedFile };
}
