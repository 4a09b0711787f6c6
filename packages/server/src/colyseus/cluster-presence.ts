import { RedisPresence } from "colyseus";
import type { Redis } from "ioredis";
import { watchLink } from "../cluster/connect.ts";
import type { Log } from "../log.ts";

/**
 * Colyseus makes these calls without awaiting or catching them, so while Redis is away each one would
 * be an unhandled rejection. None needs a second try: subscriptions are renewed on reconnection, and a
 * call to another process times out.
 */
export class ClusterPresence extends RedisPresence {
  async connect(log: Log): Promise<void> {
    await this.sub.connect();
    watchLink(this.sub as Redis, log.child({ link: "subscriptions" }));
  }

  override subscribe(...args: Parameters<RedisPresence["subscribe"]>): Promise<this> {
    return super.subscribe(...args).catch(() => this);
  }

  override unsubscribe(...args: Parameters<RedisPresence["unsubscribe"]>): Promise<this> {
    return super.unsubscribe(...args).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(() => {});
  }

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch(() => false);
  }

  /** A shutdown begins with this, and must not wait on a Redis that hangs. */
  override async hdel(key: string, field: string): Promise<boolean> {
    super.hdel(key, field).catch(() => {});
    return true;
  }

  /** The store shares the other connection, and closes it last. */
  override shutdown(): void {
    this.sub.disconnect();
  }
}
