import { lastHole, type Recording } from "@oneball/shared/match/replay/recorder";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import type { Log } from "../log.ts";
import type { Match } from "../room/match.ts";
import type { Member } from "../room/roster.ts";
import { unspool } from "./spool.ts";

/** A recording is a thousand times the size of the request for it, so one member's are this far apart. */
const REQUEST_TICKS = 2 * TICKS_PER_SECOND;

const askedAt = new WeakMap<Member, number>();

/** The answer to a member's `replay` request: the last finished hole, if there is one. */
export async function replayFor(
  { recorder, spool, world }: Match,
  member: Member,
  log: Log,
): Promise<Recording | "tooSoon" | null> {
  const recording = lastHole(recorder, world);
  if (!recording) return null;
  if (world.tick < (askedAt.get(member) ?? -REQUEST_TICKS) + REQUEST_TICKS) return "tooSoon";
  askedAt.set(member, world.tick);
  // A disk that fails costs the replay, and not the game.
  return unspool(spool, recording).catch(({ code }) => {
    log.warn({ why: code }, "could not read a replay back");
    return null;
  });
}
