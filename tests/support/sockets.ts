import { once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { socketUrl } from "./players.ts";

/** The first byte of a Colyseus frame. */
export const FRAME = { join: 10, error: 11, leave: 12, message: 13, bytes: 17, ping: 18, request: 21 };

/** Takes up a reserved seat with a bare socket, and resolves with the room's first frame or its refusal. */
export async function openSocket(url: string, seat: Parameters<typeof socketUrl>[1], headers = {}) {
  const socket = new WebSocket(socketUrl(url, seat), { headers });
  socket.on("error", () => {});
  const closed = new Promise<{ code: number; reason: string }>((resolve) => {
    socket.on("close", (code, reason) => resolve({ code, reason: String(reason) }));
  });
  onTestFinished(() => socket.terminate());
  await Promise.race([once(socket, "message").catch(() => {}), closed]);
  return { socket, closed };
}

/** As `openSocket`, and answers the greeting, which completes the join. */
export async function joinedSocket(...args: Parameters<typeof openSocket>) {
  const opened = await openSocket(...args);
  opened.socket.send(Buffer.of(FRAME.join));
  return opened;
}

export function messageFrame(type: string, payload: Uint8Array | number[]) {
  return Buffer.from([FRAME.message, 0xa0 + type.length, ...Buffer.from(type), ...payload]);
}
