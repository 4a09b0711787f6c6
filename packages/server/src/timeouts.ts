import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";

/** In milliseconds. A test gives shorter ones, so that it need not wait. */
export const TIMEOUTS = {
  /** How long a dropped player's seat is held. */
  seatHold: ROOM_LIMITS.seatSeconds * 1000,
  /** How long the host may be idle or away before someone stands in. */
  idleHost: ROOM_LIMITS.hostSeconds * 1000,
  /** A room that gathers, and has been closed this long, gathers again instead of playing on. */
  regather: 3 * 3600_000,
  /** From entering a tournament to reaching the team's room, after which the place may go to another. */
  entryHold: 30_000,
  /** From the organiser's word to the start, so that every room and page has heard of it. */
  countdown: 5000,
  /** A team that has not putted for this long is not waited for. */
  idleTeam: 5 * 60_000,
  /** A tournament in which nobody has putted for this long is over. */
  idleTournament: 3600_000,
  /** How long a round can still be signed after the host has begun the next. */
  lateSigning: 120_000,
  /** From matchmaking to opening the socket. */
  seatReservation: 15_000,
  /** From opening the socket to acknowledging the join. */
  handshake: 10_000,
  /** Between WebSocket pings. A dead link is found in two or three of these, so nobody waits long for its turn. */
  heartbeat: 2000,
  /** For a request's headers. */
  headers: 10_000,
  /** A process of a cluster that has been silent this long has lost its rooms. */
  lease: 10_000,
  /** Between attempts at a save that has failed. */
  saveRetry: 1000,
  /** Between looks at the tunnel of `--share`. */
  tunnelPoll: 1000,
  /** For a room's save at shutdown: a store that hangs must not leave the players without a word. */
  lastSave: 2000,
  /** For the whole shutdown. Whatever still hangs after it is left behind. */
  shutdown: 4000,
};

export type Timeouts = typeof TIMEOUTS;
