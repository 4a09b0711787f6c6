import { connect } from "node:net";
import type { Cursor } from "@oneball/shared/match/inputs";
import type { JoinOptions } from "@oneball/shared/protocol/messages";
import { Protocol } from "colyseus.js";
import { WebSocket } from "ws";

/** A player's connection, as cheap as it can be, so that the load generator outlasts the server. */
export interface Line {
  sessionId: string;
  send(type: string, message: unknown): void;
  sendBytes(type: number, bytes: Uint8Array): void;
  ping(): void;
  bytesRead?(): number;
  leave(): void;
}

/** When a player's cursor is looked at, and what is done with it. */
export interface Sender {
  /** The time of the next look. Each look moves it on. */
  due: number;
  /** False if it is held back. */
  send(cursor: Cursor, now: number): boolean;
}

/** Every cursor as a message of its own. `phase` is from 0 to 1. */
export function plainSender(line: Line, phase: number, perSecond: number): Sender {
  const period = 1000 / perSecond;
  return {
    due: 0,
    send(cursor, now) {
      this.due = (Math.floor(now / period - phase) + 1 + phase) * period;
      line.send("cursor", cursor);
      return true;
    },
  };
}

const READ_BUFFER = Buffer.alloc(64 * 1024);
const MASK = [0x3a, 0x91, 0x5c, 0xe7];

/** Passes on the control frames, such as pings, and skips the rest. Returns what there is of an unfinished one. */
function skipMessages(bytes: Buffer, pass: (frame: Buffer) => void): Buffer | undefined {
  let at = 0;
  while (at + 2 <= bytes.length) {
    const size = bytes[at + 1] as number;
    if (size === 127) throw new Error("A message is over 64 kB.");
    const end = size < 126 ? at + 2 + size : at + 4 + 256 * (bytes[at + 2] ?? 0) + (bytes[at + 3] ?? 0);
    if (end > bytes.length) break;
    if ((bytes[at] as number) & 0x08) pass(bytes.subarray(at, end));
    at = end;
  }
  return at < bytes.length ? Buffer.from(bytes.subarray(at)) : undefined;
}

interface BlindSocket {
  /** Of up to 125 bytes. */
  send(message: ArrayLike<number>): void;
  bytesRead(): number;
  close(): void;
}

/**
 * ws opens it, answers its pings and closes it. Messages go past ws both ways, or they would cost the players
 * as much as the server. Rejects with the server's reason if it closes the socket instead of accepting the join.
 */
async function open(port: number, path: string, onClose: () => void, headers = {}): Promise<BlindSocket> {
  let [isGreeted, unfinished] = [false, undefined as Buffer | undefined];
  const pass = (bytes: Buffer): void => void tcp.emit("data", Buffer.from(bytes));
  function callback(size: number): boolean {
    const bytes = READ_BUFFER.subarray(0, size);
    if (isGreeted) unfinished = skipMessages(unfinished ? Buffer.concat([unfinished, bytes]) : bytes, pass);
    else pass(bytes);
    return true;
  }
  const tcp = connect({ host: "127.0.0.1", port, onread: { buffer: READ_BUFFER, callback } });
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { headers, createConnection: () => tcp });
  await new Promise((greeted, refused) => {
    socket.once("message", greeted).on("error", refused);
    socket.once("close", (_, reason) => refused(new Error(String(reason))));
  });
  isGreeted = true;
  socket.on("close", onClose);
  return {
    send(message) {
      if (socket.readyState !== socket.OPEN) return;
      const frame = Buffer.allocUnsafe(6 + message.length);
      frame[0] = 0x82;
      frame[1] = 0x80 | message.length;
      frame.set(MASK, 2);
      for (let at = 0; at < message.length; at++)
        frame[6 + at] = (message[at] as number) ^ (MASK[at % 4] as number);
      tcp.write(frame);
    },
    bytesRead: () => tcp.bytesRead,
    close: () => socket.close(),
  };
}

/** Speaks the Colyseus protocol, and never decodes a patch. */
export async function joinBlind(
  port: number,
  roomId: string,
  options: JoinOptions,
  onClose: () => void,
  headers = {},
): Promise<Omit<Line, "send"> & { sendFrame(frame: Uint8Array): void }> {
  const response = await fetch(`http://127.0.0.1:${port}/matchmake/joinById/${roomId}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(options),
  });
  if (!response.ok) throw new Error(`A player could not join: ${await response.text()}`);
  const { processId, sessionId } = await response.json();
  const { send, bytesRead } = await open(
    port,
    `/${processId}/${roomId}?sessionId=${sessionId}`,
    onClose,
    headers,
  );
  send([Protocol.JOIN_ROOM]);
  return {
    sessionId,
    bytesRead,
    sendFrame: send,
    sendBytes: (type, bytes) => send([Protocol.ROOM_DATA_BYTES, type, ...bytes]),
    ping: () => send([Protocol.PING]),
    leave: () => send([Protocol.LEAVE_ROOM]),
  };
}

export async function joinFloor(port: number, onClose: () => void): Promise<Line> {
  const socket = await open(port, "", onClose);
  const cursor = Buffer.alloc(4);
  const send = (): void => socket.send(cursor);
  return {
    sessionId: "",
    bytesRead: socket.bytesRead,
    send,
    sendBytes: send,
    ping() {},
    leave: socket.close,
  };
}
