import { TICKS_PER_SECOND } from "../motion/exact.ts";

export const ROOM_LIMITS = {
  spectators: 32,
  nameLength: 24,
  messagesPerSecond: 120,
  messageBytes: 4096,
  /** How long a dropped player's seat is held. */
  seatSeconds: 300,
  /** How long the host may be idle or away before someone stands in. */
  hostSeconds: 60,
} as const;

/**
 * The server steps this many ticks at a time, then sends a patch, so patches describe multiples of it.
 * A cursor stamped with the first tick of such a window (3n + 1) is the cheapest to sync.
 */
export const PATCH_TICKS = 3;
/** A room in which nothing happens patches this seldom. */
export const STILL_PATCH_TICKS = TICKS_PER_SECOND;
/** An input stamped further ahead than this is applied at once, as a late one is. */
export const MAX_LEAD_TICKS = TICKS_PER_SECOND / 2;
