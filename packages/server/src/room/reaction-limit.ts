import { createTokenBucket } from "../limits/token-bucket.ts";

/** Each reaction is sent to everyone, so the room has a limit too. A full room can still all react at once. */
const REACTION_LIMITS = { person: { burst: 4, perSecond: 1 }, room: { burst: 64, perSecond: 16 } };

/** For one room. It answers whether this person may react now, and counts the reaction if so. */
export function createReactionLimit(now?: () => number): (sessionId: string) => boolean {
  const { person, room } = REACTION_LIMITS;
  const each = createTokenBucket(person.burst, person.perSecond, now);
  const all = createTokenBucket(room.burst, room.perSecond, now);
  return (sessionId) => {
    if (!each.has(sessionId) || !all.has("")) return false;
    each.spend(sessionId);
    all.spend("");
    return true;
  };
}
