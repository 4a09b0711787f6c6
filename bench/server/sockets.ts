import { once } from "node:events";
import type { Socket } from "node:net";
import { getMessageBytes, Protocol } from "colyseus";
import { WebSocket } from "ws";

/** A player's connection, as cheap as it can be, so that the load generator outlasts the server. */
export interface Line {
  sessionId: string;
  send(type: string, message: unknown): void;
  sendBytes(type: number, bytes: Uint8Array): void;
  bytesRead?(): number;
  leave(): void;
}

async function open(url: string, onClose: () => void): Promise<[WebSocket, () => number]> {
  const socket = new WebSocket(url);
  const upgraded = once(socket, "upgrade");
  socket.on("close", onClose);
  await once(socket, "message");
  const tcp: Socket = (await upgraded)[0].socket;
  return [socket, () => tcp.bytesRead];
}

/** Speaks the Colyseus protocol, and never decodes a patch. */
export async function joinBlind(
  port: number,
  roomId: string,
  name: string,
  onClose: () => void,
): Promise<Line> {
  const response = await fetch(`http://127.0.0.1:${port}/matchmake/joinById/${roomId}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ name }),
  });
  if (!response.ok) throw new Error(`A player could not join: ${await response.text()}`);
  const { processId, sessionId } = await response.json();
  const [socket, bytesRead] = await open(
    `ws://127.0.0.1:${port}/${processId}/${roomId}?sessionId=${sessionId}`,
    onClose,
  );
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  return {
    sessionId,
    bytesRead,
    send: (type, message) => socket.send(getMessageBytes.raw(Protocol.ROOM_DATA, type, message)),
    sendBytes: (type, bytes) => socket.send(Uint8Array.of(Protocol.ROOM_DATA_BYTES, type, ...bytes)),
    leave: () => socket.send(Uint8Array.of(Protocol.LEAVE_ROOM)),
  };
}

export async function joinFloor(port: number, onClose: () => void): Promise<Line> {
  const [socket, bytesRead] = await open(`ws://127.0.0.1:${port}`, onClose);
  const cursor = Buffer.alloc(4);
  const send = (): void => socket.send(cursor);
  return { sessionId: "", bytesRead, send, sendBytes: send, leave: () => socket.close() };
}
