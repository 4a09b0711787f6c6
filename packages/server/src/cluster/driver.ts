import { setTimeout as sleep } from "node:timers/promises";
import { type IRoomCache, matchMaker, RedisDriver } from "colyseus";
import type { Redis } from "ioredis";
import { RETRY_MS, unavailable } from "./connect.ts";

/** Colyseus's own hash of listings, by room id. */
const LISTINGS = "roomcaches";
const RENEW_MS = 2000;
/** A process that has been silent this long has lost its rooms. One that was killed loses them at once. */
const LEASE_SECONDS = 10;
/** After Redis comes back, every live process has listed its rooms again within this time. */
const SETTLE_MS = 6 * RETRY_MS;
/** How long a listed room is given to start listening, and how often it is looked at meanwhile. */
const OPENING_MS = 2000;
const LOOK_AGAIN_MS = 10;

/** Writes listing ARGV[3], or deletes it if that is empty, unless a process other than ARGV[2] has it. */
const WRITE_IF_OWNER = `
  local listed = redis.call("hget", KEYS[1], ARGV[1])
  if listed and cjson.decode(listed).processId ~= ARGV[2] then return 0 end
  if ARGV[3] == "" then redis.call("hdel", KEYS[1], ARGV[1])
  else redis.call("hset", KEYS[1], ARGV[1], ARGV[3]) end
  return 1`;

const leaseKey = (processId: string): string => `oneball:alive:${processId}`;

export interface ClusterEvents {
  /** Another process has reopened this room while this one was cut off. */
  lost(code: string): void;
  /** Redis is back, and may have forgotten everything. */
  reconnected(): void;
}

/**
 * Colyseus's Redis driver, made fit for rooms that move between processes under one code. As it comes,
 * two processes can list the same code, a room is found before it can be reached, a dead process's
 * rooms stay listed, a restarted Redis lists none, and a room that closes while Redis is away never
 * stops its timers.
 */
export class ClusterDriver extends RedisDriver {
  private readonly redis: Redis;
  private readonly events: ClusterEvents;
  private readonly own = new Map<string, IRoomCache>();
  /** Closed rooms whose listings are yet to be deleted. */
  private readonly closed = new Set<string>();
  private settledAt = 0;
  private renewal?: NodeJS.Timeout;

  constructor(redis: Redis, events: ClusterEvents) {
    super(redis);
    this.redis = redis;
    this.events = events;
  }

  /** Colyseus calls this once the process has its id. */
  async boot(): Promise<void> {
    this.redis.on("ready", () => {
      this.settledAt = performance.now() + SETTLE_MS;
      void this.renew().then(this.events.reconnected);
    });
    this.renewal = setInterval(() => this.renew(), RENEW_MS);
    await this.renew();
  }

  /** Colyseus drops the new room, and uses the listed one, when this says that the code is taken. */
  async insert(room: IRoomCache): Promise<boolean> {
    this.closed.delete(room.roomId);
    const won = await this.write(room.roomId, room.processId, room).catch(() => false);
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
    this.unlist(roomId).catch(() => {});
    return true;
  }

  /** The rooms have unlisted themselves by now. Colyseus would read every listing of the cluster. */
  override async cleanup(processId: string): Promise<void> {
    if (processId !== matchMaker.processId) await super.cleanup(processId);
  }

  override async shutdown(): Promise<void> {
    clearInterval(this.renewal);
  }

  private async findElsewhere(roomId: string): Promise<IRoomCache | undefined> {
    await sleep(Math.max(this.settledAt - performance.now(), 0));
    const deadline = performance.now() + OPENING_MS;
    while (performance.now() < deadline) {
      const room: IRoomCache | undefined = await super.findOne({ roomId });
      if (!room) return undefined;
      if (room.processId === matchMaker.processId) return this.own.get(roomId);
      const [alive, listening] = await Promise.all([
        this.isAlive(room.processId),
        this.isHeard(`$${roomId}`),
      ]);
      if (!alive) {
        await this.write(roomId, room.processId);
        return undefined;
      }
      // Colyseus lists a room and only then subscribes to its channel. A call made in between is lost.
      if (listening) return room;
      await sleep(LOOK_AGAIN_MS);
    }
    return unavailable();
  }

  /** A killed process's subscriptions end with it. A frozen one, or one cut off, lets its lease run out. */
  private async isAlive(processId: string): Promise<boolean> {
    const [leased, heard] = await Promise.all([
      this.redis.exists(leaseKey(processId)),
      this.isHeard(`p:${processId}`),
    ]);
    return leased === 1 && heard;
  }

  private async isHeard(channel: string): Promise<boolean> {
    const [, listeners] = await this.redis.pubsub("NUMSUB", channel);
    return Number(listeners) > 0;
  }

  /** Says that this process lives and which rooms it has. What fails now is tried again next time. */
  private async renew(): Promise<void> {
    const relist = async (room: IRoomCache): Promise<void> => {
      const kept = await this.write(room.roomId, room.processId, room);
      if (!kept && this.own.delete(room.roomId)) this.events.lost(room.roomId);
    };
    await Promise.allSettled([
      this.redis.set(leaseKey(matchMaker.processId), 1, "EX", LEASE_SECONDS),
      ...[...this.own.values()].map(relist),
      ...[...this.closed].map((roomId) => this.unlist(roomId)),
    ]);
  }

  private async unlist(roomId: string): Promise<void> {
    await this.write(roomId, matchMaker.processId);
    this.closed.delete(roomId);
  }

  private async write(roomId: string, owner: string, room?: IRoomCache): Promise<boolean> {
    const listing = room ? JSON.stringify(room) : "";
    return (await this.redis.eval(WRITE_IF_OWNER, 1, LISTINGS, roomId, owner, listing)) === 1;
  }
}
