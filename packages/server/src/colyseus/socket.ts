import type { Duplex } from "node:stream";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { type Client, Protocol } from "colyseus";
import * as ws from "ws";
import { Refused } from "../refused.ts";
import { isSafeToDecode } from "./messagepack.ts";

/** Waiting in this process, once the system's own buffers are full: about 20 s of a busy room's patches. */
const BACKLOG_BYTES = 64 * 1024;
/** How long a hidden tab's patches wait for each other. Each builds on the last, so none can be left out. */
const HOLD_MS = 500;

/** ws exports this, but its types do not list it. */
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: object): Uint8Array[] } };
const BINARY = { fin: true, opcode: 2, mask: false, readOnly: false, rsv1: false };

/** The server's end of a socket, which bounds what its client can cost the others. */
export class GuardedSocket extends ws.WebSocket {
  onRefused?: (refused: Refused) => void;
  /** The connection underneath. */
  tcp!: Duplex;
  /** What the client's limits are counted by. */
  address = "";
  private frames = 0;
  private secondEnds = 0;
  /** One long message, such as a replay, may wait beside the backlog. */
  private longestSent = 0;
  private holdsPatches = false;

  /**
   * Writing costs far more than what is written, so patches that nobody is looking at go out together. With
   * half of its players in hidden tabs, that saves a server a fifth of its CPU.
   */
  holdPatches(holds: boolean): void {
    this.holdsPatches = holds;
    this.tcp.uncork();
  }

  /** Also stops reading, since a client that floods will not stop when asked. */
  refuse(refused: Refused): void {
    if (this.readyState === this.OPEN) this.onRefused?.(refused);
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
    }
    return super.emit(event, ...args);
  }

  /**
   * Nothing in Colyseus bounds what waits for a slow reader. It also encodes every patch into one buffer, so a
   * patch that waited would be overwritten, and ws cuts each header from a pool, 8 kB of which would wait with
   * it. So this writes a copy of the whole frame. Without compression ws holds nothing back, and order is kept.
   */
  override send(data: Uint8Array, _options?: object, done?: (error?: Error) => void): void {
    const backlog = this.tcp.writableLength;
    this.longestSent = Math.max(this.longestSent, data.length);
    if (this.readyState !== this.OPEN) done?.();
    else if (backlog > BACKLOG_BYTES + this.longestSent) this.refuse(new Refused("slowReader"));
    else {
      const frame = Buffer.concat(Sender.frame(data, BINARY));
      const waits = this.holdsPatches && data[0] === Protocol.ROOM_STATE_PATCH;
      if (waits && !this.tcp.writableCorked) {
        this.tcp.cork();
        setTimeout(() => this.tcp.uncork(), HOLD_MS);
      }
      this.tcp.write(backlog > 0 ? Uint8Array.from(frame) : frame, done as () => void);
      if (this.holdsPatches && !waits) this.tcp.uncork();
    }
  }
}

export const socketOf = (client: Client): GuardedSocket => client.ref as GuardedSocket;
