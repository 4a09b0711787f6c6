import { setTimeout as sleep } from "node:timers/promises";
import { type IRoomCache, matchMaker, RedisDriver } from "colyseus";
import { type Redis, ReplyError } from "ioredis";
import { RETRY_MS, unavailable } from "../cluster/connect.ts";
import type { Log } from "../log.ts";
import { hasLease, list, processListens, renewLease, roomListens, unlist } from "./cluster-registry.ts";

const RENEWALS_PER_LEASE = 5;
/** After Redis comes back, every live process has listed its rooms again within this time. */
const RELIST_MS = 6 * RETRY_MS;
/** A process whose link to Redis was only reset is listening again within this time. */
const RECONNECT_MS = 3 * RETRY_MS;
/** How long a listed room is given to start listening, and how often it is looked at meanwhile. */
const OPENING_MS = 2000;
const LOOK_AGAIN_MS = 50;

export interface ClusterEvents {
  /** Another process has reopened this room while this one was cut off. */
  lost(code: string): void;
  /** Redis is back, or has evicted keys, and may have forgotten anything. */
  reconnected(): void;
}

interface DriverOptions {
  build: string;
  leaseMs: number;
  log: Log;
  events: ClusterEvents;
}

/**
 * Colyseus's Redis driver, made fit for rooms that move between processes under one code. As it comes,
 * two processes can list the same code, a room is found before it can be reached, a dead process's
 * rooms stay listed, a restarted Redis lists none, and a room that closes while Redis is away never
 * stops its timers.
 */
export class ClusterDriver extends RedisDriver {
  private readonly redis: Redis;
  private readonly options: DriverOptions;
  private readonly own = new Map<string, IRoomCache>();
  /** Closed rooms whose listings are yet to be deleted. */
  private readonly closed = new Set<string>();
  private relistedAt = 0;
  private refusing = false;
  private renewal?: NodeJS.Timeout;

  constructor(redis: Redis, options: DriverOptions) {
    super(redis);
    this.redis = redis;
    this.options = options;
  }

  /** Colyseus calls this once the process has its id. */
  async boot(): Promise<void> {
    this.redis.on("ready", () => {
      this.relistedAt = performance.now() + RELIST_MS;
      void this.renew().then(this.options.events.reconnected);
    });
    this.renewal = setInterval(() => this.renew(), this.options.leaseMs / RENEWALS_PER_LEASE);
    await this.renew();
  }

  /** Colyseus drops the new room, and uses the listed one, when this says that the code is taken. */
  async insert(room: IRoomCache): Promise<boolean> {
    this.closed.delete(room.roomId);
    room.metadata = { ...room.metadata, build: this.options.build };
    const won = await list(this.redis, room, room.metadata.reopened).catch(() => false);
    if (won) this.own.set(room.roomId, room);
    else this.closed.add(room.roomId);
    return won;
  }

  override async findOne({ roomId = "" }: Partial<IRoomCache>): Promise<IRoomCache> {
    // Colyseus's type leaves out that there may be none.
    return (this.own.get(roomId) ?? (await this.findElsewhere(roomId).catch(unavailable))) as IRoomCache;
  }

  /** Others read a listing only for where the room is, so its count of clients need not reach Redis. */
  override async update(room: IRoomCache, { $set }: { $set?: Partial<IRoomCache> }): Promise<boolean> {
    return Boolean(Object.assign(room, $set));
  }

  override async remove(roomId: string): Promise<boolean> {
    if (!this.own.delete(roomId)) return false;
    this.closed.add(roomId);
    this.unlistClosed(roomId).catch(() => {});
    return true;
  }

  /**
   * Colyseus calls this for a process that did not answer, and for this one as it stops, when its rooms
   * have unlisted themselves. Its own version would also unlist a room that has just been taken over.
   */
  override async cleanup(processId: string): Promise<void> {
    if (processId === matchMaker.processId || (await processListens(this.redis, processId))) return;
    const rooms = await this.query({ processId });
    await Promise.all(rooms.map(({ roomId }) => unlist(this.redis, roomId, processId)));
  }

  override async shutdown(): Promise<void> {
    clearInterval(this.renewal);
  }

  private async findElsewhere(roomId: string): Promise<IRoomCache | undefined> {
    // Even a sleep of no time would let Redis come back, empty, between this test and the lookup.
    while (performance.now() < this.relistedAt) await sleep(this.relistedAt - performance.now());
    const began = performance.now();
    for (let waited = 0; waited < OPENING_MS; waited = performance.now() - began) {
      const room: IRoomCache | undefined = await super.findOne({ roomId });
      if (!room) return this.askOwner(roomId);
      if (room.processId === matchMaker.processId) return this.own.get(roomId);
      const [leased, connected, listening] = await Promise.all([
        hasLease(this.redis, room.processId),
        processListens(this.redis, room.processId),
        roomListens(this.redis, roomId),
      ]);
      const alive = !leased && (await this.askOwner(roomId));
      if (alive) return alive;
      if (!leased || (!connected && waited > RECONNECT_MS)) {
        await unlist(this.redis, roomId, room.processId);
        return undefined;
      }
      // Colyseus lists a room and only then subscribes to its channel. A call made in between is lost.
      if (connected && listening) return room;
      await sleep(LOOK_AGAIN_MS);
    }
    return unavailable();
  }

  /**
   * A full Redis refuses to renew a lease, and one that evicts may drop a lease or the listings. Neither
   * touches subscriptions, so the room itself is asked. One that is frozen or cut off does not answer.
   */
  private async askOwner(roomId: string): Promise<IRoomCache | undefined> {
    if (matchMaker.getLocalRoomById(roomId) || !(await roomListens(this.redis, roomId))) return undefined;
    // Colyseus has no public way to ask a room for its listing.
    return matchMaker.remoteRoomCall<{ _listing: IRoomCache }>(roomId, "_listing").catch(() => undefined);
  }

  /** Says that this process lives and which rooms it has. What fails now is tried again next time. */
  private async renew(): Promise<void> {
    const relist = async (room: IRoomCache): Promise<void> => {
      const kept = await list(this.redis, room);
      if (!kept && this.own.delete(room.roomId)) this.options.events.lost(room.roomId);
    };
    const results = await Promise.allSettled([
      renewLease(this.redis, matchMaker.processId, this.options.leaseMs),
      ...[...this.own.values()].map(relist),
      ...[...this.closed].map((roomId) => this.unlistClosed(roomId)),
    ]);

    // A lost link is logged where it is watched.
    const errors = results.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
    const refusal = errors.find((error) => error instanceof ReplyError);
    if (refusal && !this.refusing) {
      this.refusing = true;
      this.options.log.warn({ why: refusal.message }, "Redis refuses writes: games go on, but are not saved");
    } else if (this.refusing && errors.length === 0) {
      this.refusing = false;
      this.options.log.info("Redis takes writes again");
    }
  }

  private async unlistClosed(roomId: string): Promise<void> {
    await unlist(this.redis, roomId, matchMaker.processId);
    this.closed.delete(roomId);
  }
}
