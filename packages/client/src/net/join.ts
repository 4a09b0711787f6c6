// One attempt to get into a room, and the names for how it can fail.

import type { Course } from "@oneball/shared/course/format";
import type { JoinOptions } from "@oneball/shared/protocol/messages";
import { refusalOf } from "@oneball/shared/protocol/refusals";
import type { GameState } from "@oneball/shared/protocol/state";
import { Client, CloseCode, Room, type SeatReservation } from "colyseus.js";
import { fetchJson } from "./http.ts";
import type { EndReason } from "./session.ts";

type Reservation = SeatReservation & { courseId: string | null; build?: string };

/** Where the game is served from. Tests give their own. */
export interface Site {
  /** The page's folder, with its last slash. */
  url: string;
  /** The build that this page came from. */
  build?: string;
  /** Leaves for a room's page in another build. It resolves only if that cannot be done. */
  loadBuild?(build: string, code: string): Promise<void>;
  token(): Promise<string>;
}

/** These pass by themselves. */
const TRANSIENT: EndReason[] = [
  "unreachable",
  "restarting",
  "unavailable",
  "tooFast",
  "flooding",
  "slowReader",
  "serverFull",
  "addressLimit",
];
/** The largest course is 1 MB. */
const COURSE_MS = 60_000;

export function isTransient(why: EndReason): boolean {
  return TRANSIENT.includes(why);
}

/** Ours have a name, or a course's status, as the cause. The SDK's have a refusal's code, in the answer's body or on the error. */
export function endReasonOf(error: unknown): EndReason {
  const { cause, code, data } = error as { cause?: unknown; code?: number; data?: { code?: number } };
  if (cause === "outdated") return cause;
  if (cause === 404) return "noCourse";
  return refusalOf(data?.code ?? code) ?? "unreachable";
}

/** A page predicts with the server's own code, so it plays only in a room of its own build. */
async function checkBuild(site: Site, { build, roomId }: Reservation): Promise<void> {
  if (!site.build || site.build === "dev" || site.build === build) return;
  if (build) await site.loadBuild?.(build, roomId);
  throw new Error("The room has another build.", { cause: "outdated" });
}

export function fetchCourse({ url, build = "" }: Site, id: string): Promise<Course> {
  // The browser keeps the answer for good, and another build fills in other defaults.
  return fetchJson(new URL(`courses/${id}?build=${build}`, url).href, undefined, COURSE_MS);
}

export type GameRoom = Room<unknown, GameState>;

/**
 * The SDK hands over a room only once it has joined, and the socket of an attempt that hangs has to be closed
 * before that. The SDK is pinned, since this rests on its protected methods.
 */
class GameClient extends Client {
  readonly room: GameRoom = new Room("game");

  protected override createRoom<State>(): Room<unknown, State> {
    // The SDK's reconnection gives up within a minute, and survives neither a reload nor a restart.
    this.room.reconnection.enabled = false;
    return this.room as Room;
  }
}

/** Without a code it opens a new room. The signal closes the socket at any time, and the seat stays held. */
export async function joinRoom(
  site: Site,
  code: string | undefined,
  options: JoinOptions,
  signal: AbortSignal,
): Promise<GameRoom> {
  const client = new GameClient(site.url);
  const path = code === undefined ? "create/game" : `joinById/${encodeURIComponent(code)}`;
  const body = { ...options, token: await site.token() };
  // The SDK's `joinById` would drop the refusal's code.
  const seat = (await client.http.post(`/matchmake/${path}`, { body, signal })).data as Reservation;
  signal.throwIfAborted();
  await checkBuild(site, seat);
  // By the time the state names the course, the browser's cache has it.
  if (seat.courseId) fetchCourse(site, seat.courseId).catch(() => {});
  // With this code the SDK does not wait for a dead link to answer.
  signal.addEventListener("abort", () => client.room.connection.close(CloseCode.MAY_TRY_RECONNECT));
  await client.consumeSeatReservation(seat);
  return client.room;
}
