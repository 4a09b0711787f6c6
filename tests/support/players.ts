import type { GameState } from "@oneball/shared/protocol/state";
import { Client, type Room } from "colyseus.js";
import { expect, onTestFinished } from "vitest";

export interface Player {
  room: Room;
  /** As the stock client decodes it. */
  state: GameState;
  code: string;
  id: string;
  /** Every message from the room, in order. */
  heard: { type: string | number; message: unknown }[];
  closed: Promise<{ code: number; reason?: string }>;
}

/** Waits for the first state. The player leaves when the test ends. */
export async function seated(joining: Promise<Room>): Promise<Player> {
  const room = await joining;
  room.reconnection.enabled = false;
  const heard: Player["heard"] = [];
  room.onMessage("*", (type, message) => heard.push({ type, message }));
  const closed: Player["closed"] = new Promise((resolve) => {
    room.onLeave((code, reason) => resolve({ code, reason }));
  });
  onTestFinished(async () => void (room.connection.isOpen && (await room.leave())));
  await expect.poll(() => room.state?.tick).toBeDefined();
  return { room, state: room.state, code: room.roomId, id: room.sessionId, heard, closed };
}

/** A stock Colyseus client opens a room. */
export function create(url: string, options: object = {}, headers?: Record<string, string>) {
  return seated(new Client(url, { headers }).create("game", options));
}

export function join(url: string, code: string, options: object = {}, headers?: Record<string, string>) {
  return seated(new Client(url, { headers }).joinById(code, options));
}

export function tokenOf(name: string) {
  return `the-secret-token-of-${name}`;
}

/** Ends the connection as a failing network does, without leaving. */
export function dropLink({ room, closed }: Player) {
  room.connection.close(1000);
  return closed;
}

/** Resolves once all that this player has sent so far has been stepped, and the result has come back. */
export async function settled({ room, state }: Player) {
  await new Promise((resolve) => room.ping(resolve));
  const { tick } = state;
  await expect.poll(() => state.tick).toBeGreaterThan(tick);
}

export function as(name: string) {
  return { name, token: tokenOf(name) };
}

/** In `free` mode: taps the ball until the hole is given up, which works on any course. */
export async function finishHole({ room, state }: Player) {
  const holes = state.card.length;
  await expect.poll(() => state.hole).toBe(holes);
  while (state.card.length === holes) {
    const { strokes } = state;
    room.send("roll", { x: strokes % 2 ? 1 : -1, y: 0, force: 0.02 });
    await expect.poll(() => state.strokes > strokes && /aiming|conceded|sunk/.test(state.phase)).toBe(true);
  }
}

/** The HTTP half of a join, which reserves a seat and no more. */
export async function matchmake(url: string, path: string, body: unknown = {}, headers = {}) {
  const response = await fetch(new URL(`matchmake/${path}`, url), {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

export function socketUrl(url: string, seat: { processId: string; roomId: string; sessionId: string }) {
  return `${url.replace("http", "ws")}${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`;
}
