import { type Credits, MODES, NOBODY, playerAt, SEATS } from "@oneball/shared/match/world";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { z } from "zod";
import { submit } from "./match.ts";
import { type Member, type Roster, seatMember, setConnected } from "./roster.ts";

/** A locked round is saved this often, so that even after a crash its age is known. */
export const LOCKED_RENEW_MS = 60_000;
/** A lock lasts as long as seats are held. By then the tokens that would pass it may all be gone. */
const LOCK_MS = ROOM_LIMITS.seatSeconds * 1000 + LOCKED_RENEW_MS;

const seat = z
  .int()
  .min(NOBODY)
  .max(SEATS - 1);
const count = z.int().min(0);

/** What it takes to carry on from the tee of the current hole. Only the server ever writes one. */
const savedRound = z.object({
  /** The first release wrote none. A field with a default can be added without a new version. */
  version: z.literal(1).default(1),
  mode: z.enum(MODES),
  course: z.string(),
  card: z.array(z.object({ strokes: count, sankBy: seat, putters: count, helpers: count })),
  locked: z.boolean(),
  savedAt: z.number(),
  members: z.array(
    z.object({
      name: z.string(),
      seat,
      bot: z.boolean(),
      host: z.boolean(),
      tokenHash: z.string().optional(),
      credits: z.object({ putts: count, assists: count, sinks: count }).optional(),
    }),
  ),
});
export type SavedRound = z.output<typeof savedRound>;

/** Undefined for a damaged round. Every layout that was ever released must still be read. */
export function readRound(text: string): SavedRound | undefined {
  try {
    return savedRound.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Call when the card changes. A resumed hole is played again, so what was earned on it is not saved. */
export function bankCredits({ members, match }: Roster): void {
  for (const member of members) {
    const { putts = 0, assists = 0, sinks = 0 }: Partial<Credits> = playerAt(match.world, member.seat) ?? {};
    member.credits = { putts, assists, sinks };
  }
}

export function describeRound({
  match: { world },
  members,
  host,
  locked,
}: Roster): Omit<SavedRound, "savedAt"> {
  // Without a token there is no way back to a seat, and a lock that nobody can pass would end the round.
  const kept = members.filter(({ bot, tokenHash }) => bot || tokenHash);
  return {
    version: 1,
    mode: world.mode,
    course: world.courseId,
    card: world.card,
    locked: locked && kept.some(({ bot }) => !bot),
    members: kept.map((member) => {
      const { name, seat, bot, tokenHash, credits } = member;
      return { name, seat, bot, host: member === host, tokenHash, credits };
    }),
  };
}

/** Puts everyone back in their seats, as if their links had just dropped. */
export function restoreMembers(roster: Roster, saved: SavedRound): void {
  roster.locked = saved.locked && Date.now() - saved.savedAt < LOCK_MS;
  for (const [index, { host, ...rest }] of saved.members.entries()) {
    const member: Member = { ...rest, sessionId: `${rest.bot ? "bot" : "away"}-${index}` };
    roster.members.push(member);
    if (host) roster.host = member;
    seatMember(roster, member, member.seat);
    if (!member.bot) setConnected(roster, member, false);
  }
  // The card may credit a seat that is not kept, and the next person in it must not inherit that.
  for (let seat = 0; seat < SEATS; seat++) {
    if (!roster.members.some((member) => member.seat === seat)) submit(roster.match, { type: "leave", seat });
  }
}
