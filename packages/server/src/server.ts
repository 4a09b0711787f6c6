import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker, Server } from "colyseus";
import express from "express";
import { openClusterBackend, openLocalBackend } from "./backend.ts";
import { createBackground } from "./background.ts";
import type { ClusterEvents } from "./colyseus/cluster-driver.ts";
import { forColyseus } from "./colyseus/logger.ts";
import { GuardedTransport } from "./colyseus/transport.ts";
import { readCourseFolder } from "./courses/folder.ts";
import { createLibrary, type NamedCourse } from "./courses/library.ts";
import { courseRoutes } from "./courses/routes.ts";
import { createDailyHoles } from "./daily/holes.ts";
import { dailyRoutes } from "./daily/routes.ts";
import { answerErrors, guardedServer, limitBy } from "./http/guard.ts";
import { securityHeaders } from "./http/headers.ts";
import { lanUrl, localUrl, ownAddresses } from "./http/lan.ts";
import { close, listen } from "./http/listen.ts";
import { type Addresses, infoRoute, pageRoutes, refuseOtherBuilds } from "./http/page.ts";
import { readPage } from "./http/page-files.ts";
import { createLimits } from "./limits/limits.ts";
import { connectionsWithin, keepWithin, openFileLimit } from "./limits/open-files.ts";
import { createTokenBucket } from "./limits/token-bucket.ts";
import { createLog, type Log } from "./log.ts";
import { createResources } from "./match/resources.ts";
import { createRooms, ROOM_NAME, type Rooms } from "./matchmaking/rooms.ts";
import { matchmakingRoutes } from "./matchmaking/routes.ts";
import { createMetrics, metricsServer, NO_METRICS } from "./metrics.ts";
import { DEFAULTS, type ServerOptions } from "./options.ts";
import { createRecordStore } from "./records/record-store.ts";
import { recordRoutes } from "./records/routes.ts";
import { Refused } from "./refused.ts";
import { STARTS } from "./room/messages/round.ts";
import { GameRoom } from "./room/room.ts";
import { createRoundStore } from "./rounds/round-store.ts";
import { logTunnel } from "./share/report.ts";
import { openTunnel } from "./share/tunnel.ts";
import { TIMEOUTS } from "./timeouts.ts";
import { tournamentRoutes } from "./tournaments/routes.ts";
import { createTournamentStore } from "./tournaments/tournament-store.ts";

export interface RunningServer {
  /** The page's address on this machine, ending in a slash. */
  url: string;
  /** The address to give to others, if they can reach one. */
  shareUrl: string | null;
  port: number;
  metricsPort?: number;
  log: Log;
  stop(): Promise<void>;
  /** After `stop`: how many rounds were lost, whole or in part, because the store failed. */
  unsavedRounds(): number;
}

/** Colyseus keeps its matchmaker in module state, so a process runs one server at a time. */
export async function startServer(given: Partial<ServerOptions> = {}): Promise<RunningServer> {
  const options = { ...DEFAULTS, ...given };
  const timeouts = { ...TIMEOUTS, ...options.timeouts };
  const log = createLog(options.logLevel);
  const hostCourses = await readCourseFolder(options.courses, log);
  const page = readPage(options.client);
  const openFiles = openFileLimit();
  if (options.maxConnections > connectionsWithin(openFiles)) {
    options.maxConnections = connectionsWithin(openFiles);
    log.warn(
      { openFiles, connections: options.maxConnections },
      "the limit on open files lowers --max-connections",
    );
  }
  // cloudflared runs on this machine, and Cloudflare puts each player's address last in X-Forwarded-For.
  if (options.share) options.trustProxy = [...options.trustProxy, ...(await ownAddresses(options.host))];
  const limits = createLimits(options);
  const measured = options.metricsPort === undefined ? undefined : createMetrics(limits);
  const metrics = measured ?? NO_METRICS;

  let rooms: Rooms | undefined;
  const events: ClusterEvents = {
    lost: (code) => rooms?.here.get(code)?.giveWay(),
    reconnected() {
      // With no rooms yet there is nothing to write again.
      if (!rooms) return;
      library.forgetRenewals();
      for (const room of rooms.here.values()) room.saver.renew();
    },
  };
  const { store, presence, driver, findSharedFile } = await (options.redis
    ? openClusterBackend(options.redis, { page, log, leaseMs: timeouts.lease, events })
    : openLocalBackend(options.data, log));
  const inPlay = (): NamedCourse[] => [...(rooms?.here.values() ?? [])].map(({ game }) => game.match.world);
  const background = createBackground();
  const library = createLibrary(store, hostCourses, inPlay, log, background);
  const daily = createDailyHoles(store, library, log);
  const rounds = createRoundStore({ store, library, log, metrics, retryMs: timeouts.saveRetry });
  const records = createRecordStore(store, log);
  const tournaments = createTournamentStore(store, timeouts, log);

  const monitor = measured && metricsServer(measured.registry);
  const watched =
    monitor && (await listen(monitor, options.metricsPort ?? 0, options.metricsHost, "--metrics-port"));
  const http = guardedServer(limits, metrics, options.maxConnections, timeouts.headers);
  keepWithin(openFiles, http);
  const bound = await listen(http, options.port, options.host, "--port");
  const url = localUrl(bound);

  const transport = new GuardedTransport(http, limits, metrics, timeouts.heartbeat);
  const colyseus = new Server({
    transport,
    presence,
    driver,
    // How another process tells a client where this one's rooms are. See colyseus/matchmaking-route.ts.
    publicAddress: options.name ?? new URL(lanUrl(bound) ?? url).hostname.concat(`:${bound.port}`),
    logger: forColyseus(log),
    gracefullyShutdown: false,
  });
  const services = {
    library,
    daily,
    rounds,
    records,
    tournaments,
    timeouts,
    log,
    metrics,
    resources: createResources(),
    starts: createTokenBucket(STARTS.burst, STARTS.perSecond),
  };
  rooms = createRooms(colyseus.define(ROOM_NAME, GameRoom), services, limits);
  // The driver knows at once which processes are dead. Colyseus would spend 4 s of a join finding out.
  matchMaker.setHealthChecksEnabled(false);
  const ready = matchMaker.accept();

  const tunnel = options.share
    ? openTunnel({
        origin: new URL(url).origin,
        pollMs: timeouts.tunnelPoll,
        onChange(status) {
          logTunnel(log, status);
          if (status.state === "open") options.onShared?.(status.url);
        },
      })
    : undefined;
  const addresses: Addresses = {
    public: () => tunnel?.url() ?? options.publicUrl,
    lan: () => lanUrl(bound),
    mayChange: tunnel !== undefined,
  };

  let stopping: Promise<void> | undefined;
  const app = express()
    .use(securityHeaders(Boolean(options.redis && !options.name)), limitBy(limits.requests))
    .use(async (_, __, next) => {
      await ready;
      next(stopping && new Refused("restarting"));
    })
    .get("/healthz", (_, response) => void response.json({ status: "ok" }))
    .use(matchmakingRoutes(rooms, limits, page.build))
    .use("/courses", refuseOtherBuilds(page.build))
    .use(courseRoutes(library, limitBy(limits.uploads)))
    .use(dailyRoutes(daily))
    .use(recordRoutes(records, library, daily, background))
    .use(tournamentRoutes(tournaments, library, limits))
    .use(infoRoute(page.build, addresses))
    .use(pageRoutes(page, addresses, findSharedFile))
    .use((_, response) => void response.status(404).json({ error: "There is nothing at this address." }))
    .use(answerErrors(log, metrics));
  http.on("request", app);
  await ready;
  // Clears away what crashed processes left in Redis.
  matchMaker.healthCheckAllProcesses().catch(() => {});

  async function drain(): Promise<void> {
    log.info({ rooms: limits.rooms.inUse() }, "stopping");
    await colyseus.gracefullyShutdown(false);
    rounds.close();
    await Promise.all([close(http), monitor && close(monitor), rounds.flush().then(store.close)]);
    log.info("stopped");
  }

  async function stop(): Promise<void> {
    const drained = Promise.race([drain(), sleep(timeouts.shutdown, undefined, { ref: false })]);
    // The players hear of the restart through the tunnel.
    await (tunnel?.closeAfter(drained) ?? drained);
    if (rounds.unsaved() > 0) log.error({ rounds: rounds.unsaved() }, "stopped with rounds unsaved");
  }

  return {
    url,
    shareUrl: options.publicUrl ?? lanUrl(bound),
    port: bound.port,
    metricsPort: watched?.port,
    log,
    stop() {
      stopping ??= stop();
      return stopping;
    },
    unsavedRounds: rounds.unsaved,
  };
}
