import type { Socket } from "node:net";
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
  isDue(now: number): boolean;
  /** False if it is held back. */
  send(cursor: Cursor): boolean;
}

/** Every cursor as a message of its own. `phase` is from 0 to 1. */
export function plainSender(line: Line, phase: number, perSecond: number): Sender {
  const period = 1000 / perSecond;
  let due = 0;
  return {
    isDue(now) {
      if (now < due) return false;
      due = (Math.floor(now / period - phase) + 1 + phase) * period;
      return true;
    },
    send(cursor) {
      line.send("cursor", cursor);
      return true;
    },
  };
}

/** Rejects with the server's reason if it closes the socket instead of accepting the join. */
async function open(url: string, onClose: () => void, headers = {}): Promise<[WebSocket, () => number]> {
  const socket = new WebSocket(url, { headers });
  let tcp: Socket;
  socket.once("upgrade", (response) => {
    tcp = response.socket;
  });
  await new Promise((greeted, refused) => {
    socket.once("message", greeted).on("error", refused);
    socket.once("close", (_, reason) => refused(new Error(String(reason))));
  });
  socket.on("close", onClose);
  return [socket, () => tcp.bytesRead];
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
  const [socket, bytesRead] = await open(
    `ws://127.0.0.1:${port}/${processId}/${roomId}?sessionId=${sessionId}`,
    onClose,
    headers,
  );
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  return {
    sessionId,
    bytesRead,
    sendFrame: (frame) => socket.send(frame),
    sendBytes: (type, bytes) => socket.send(Uint8Array.of(Protocol.ROOM_DATA_BYTES, type, ...bytes)),
    ping: () => socket.send(Uint8Array.of(Protocol.PING)),
    leave: () => socket.send(Uint8Array.of(Protocol.LEAVE_ROOM)),
  };
}

export async function joinFloor(port: number, onClose: () => void): Promise<Line> {
  const [socket, bytesRead] = await open(`ws://127.0.0.1:${port}`, onClose);
  const cursor = Buffer.alloc(4);
  const send = (): void => socket.send(cursor);
  return { sessionId: "", bytesRead, send, sendBytes: send, ping() {}, leave: () => socket.close() };
}
