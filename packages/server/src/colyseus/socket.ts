import type { Duplex } from "node:stream";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import type { Client } from "colyseus";
import { WebSocket } from "ws";
import { Refused } from "../refused.ts";
import type { Framer } from "./frame.ts";
import { isSafeToDecode } from "./messagepack.ts";

/** Waiting in this process, once the system's own buffers are full: about 20 s of a busy room's patches. */
const BACKLOG_BYTES = 64 * 1024;

/** The server's end of a socket, which bounds what its client can cost the others. */
export class GuardedSocket extends WebSocket {
  onRefused?: (refused: Refused) => void;
  /** A field, since one more listener would cost every connection a longer list of them. */
  onClosed?: () => void;
  frameOf!: Framer;
  /** The connection underneath. */
  tcp!: Duplex;
  /** What the client's limits are counted by. */
  address = "";
  private frames = 0;
  private secondEnds = 0;
  /** One long message, such as a replay, may wait beside the backlog. */
  private longestSent = 0;

  /** Also stops reading, since a client that floods will not stop when asked. */
  refuse(refused: Refused): void {
    if (this.readyState === WebSocket.OPEN) this.onRefused?.(refused);
    this.close(refused.code, refused.message);
    this.pause();
  }

  /** Colyseus's own limit misses pings and all that comes before a join or after a kick, and is not named. */
  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event === "message" || event === "ping" || event === "pong") {
      const now = performance.now();
      if (now >= this.secondEnds && !this.isPaused) {
        this.secondEnds = now + 1000;
        this.frames = 0;
      }
      if (++this.frames > ROOM_LIMITS.messagesPerSecond) {
        if (!this.isPaused) this.refuse(new Refused("flooding"));
        return false;
      }
      if (event === "message" && !isSafeToDecode(args[0] as Buffer)) return false;
    } else if (event === "close") this.onClosed?.();
    return super.emit(event, ...args);
  }

  /** Without compression ws holds nothing back, so writing past it keeps the order of its pings and closes. */
  override send(data: Uint8Array, _options?: object, done?: (error?: Error) => void): void {
    const backlog = this.tcp.writableLength;
    this.longestSent = Math.max(this.longestSent, data.length);
    if (this.readyState !== WebSocket.OPEN) done?.();
    else if (backlog > BACKLOG_BYTES + this.longestSent) this.refuse(new Refused("slowReader"));
    // A frame is cut from a pool, and would hold all of that for as long as it waited.
    else
      this.tcp.write(
        backlog > 0 ? Uint8Array.from(this.frameOf(data)) : this.frameOf(data),
        done as () => void,
      );
  }
}

export const socketOf = (client: Client): GuardedSocket => client.ref as GuardedSocket;
