import type { Duplex } from "node:stream";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { PACKED_CURSOR, unpackCursor } from "@oneball/shared/protocol/packed-cursor";
import { Protocol } from "colyseus";
import { addExtension } from "msgpackr";
import { WebSocket } from "ws";
import { Refused } from "../refused.ts";
import { deliverCursors, type Hand, holdCursor } from "../room/arrivals.ts";
import { frameOf } from "./frame.ts";

/** Waiting in this process, once the system's own buffers are full: about 20 s of a busy room's patches. */
const BACKLOG_BYTES = 64 * 1024;
/** Twice the longest message of ours. MessagePack of a few kilobytes can take milliseconds to decode. */
const DECODED_BYTES = 512;
/** A cursor this fresh stands for the answer to a ping. A page that is steering sends two in this time. */
const STEERING_MS = 100;
const SIGNALS: unknown[] = [Protocol.JOIN_ROOM, Protocol.PING, Protocol.LEAVE_ROOM];

// Colyseus decodes with msgpackr's extensions on. Its shared references let a few hundred bytes stand
// for gigabytes, and no message of ours needs those, or its errors, sets, patterns or big numbers.
for (const type of [0x42, 0x62, 0x65, 0x69, 0x70, 0x73, 0x74, 0x78]) {
  addExtension({
    type,
    unpack() {
      throw new Error("This MessagePack extension is not accepted.");
    },
  });
}

/** Where a frame's type starts. A request has its number first, in one to three bytes. */
function typeOffset(frame: Buffer): number | undefined {
  if (frame[0] === Protocol.ROOM_DATA) return 1;
  if (frame[0] !== Protocol.ROOM_REQUEST) return undefined;
  const first = frame[1] ?? 0;
  return first < 0x80 ? 2 : { 204: 3, 205: 4 }[first];
}

/** A type must be a short ASCII string: Colyseus prints to the console over one that is not UTF-8. */
function isWorthDecoding(frame: Buffer): boolean {
  const start = typeOffset(frame);
  if (start === undefined) return SIGNALS.includes(frame[0]);
  const length = (frame[start] ?? 0) - 0xa0;
  if (length < 0 || length > 31 || frame.length > DECODED_BYTES) return false;
  for (let at = start + 1; at <= start + length; at++) if ((frame[at] ?? 0x80) >= 0x80) return false;
  return true;
}

/** The server's end of a socket, which bounds what its client can cost the others. */
export class GuardedSocket extends WebSocket {
  /** For Colyseus's heartbeat. */
  pingCount = 0;
  onRefused?: (refused: Refused) => void;
  /** A field, since one more listener would cost every connection a longer list of them. */
  onClosed?: () => void;
  /** Packed cursors go straight to this. Colyseus's dispatch would double what each one costs. */
  hand?: Hand;
  /** The connection underneath. */
  wire!: Duplex;
  /** What the client's limits are counted by. */
  address = "";
  private frames = 0;
  private steeredAt = -Infinity;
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
      if (event === "message" && !this.sort(args[0] as Buffer, now)) return false;
    } else if (event === "close") this.onClosed?.();
    deliverCursors();
    return super.emit(event, ...args);
  }

  /** True if the frame is for Colyseus. */
  private sort(frame: Buffer, now: number): boolean {
    if (frame[0] !== Protocol.ROOM_DATA_BYTES || frame[1] !== PACKED_CURSOR) return isWorthDecoding(frame);
    const cursor = unpackCursor(frame, 2);
    if (cursor && this.hand && this.readyState === WebSocket.OPEN) holdCursor(this.hand, cursor);
    this.steeredAt = now;
    return false;
  }

  /** A cursor shows that the link is alive as well as a pong does, and saves a message each way. */
  override ping(...args: Parameters<WebSocket["ping"]>): void {
    if (performance.now() - this.steeredAt < STEERING_MS) this.pingCount = 0;
    else super.ping(...args);
  }

  /** Without compression ws holds nothing back, so writing past it keeps the order of its pings and closes. */
  override send(data: Uint8Array, _options?: object, done?: (error?: Error) => void): void {
    const backlog = this.wire.writableLength;
    this.longestSent = Math.max(this.longestSent, data.length);
    if (this.readyState !== WebSocket.OPEN) done?.();
    else if (backlog > BACKLOG_BYTES + this.longestSent) this.refuse(new Refused("slowReader"));
    // A frame is cut from a pool, and would hold all of that for as long as it waited.
    else this.wire.write(backlog > 0 ? Uint8Array.from(frameOf(data)) : frameOf(data), done as () => void);
  }
}
