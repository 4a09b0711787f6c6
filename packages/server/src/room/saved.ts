import type { Course } from "@oneball/shared/course/format";
import { strokeLimit } from "@oneball/shared/match/scoring";
import { type Credits, MODES, NOBODY, playerAt, type Score, SEATS } from "@oneball/shared/match/world";
import type { Scorecard } from "@oneball/shared/protocol/scorecard";
import { z } from "zod";
import { nameFor } from "./names.ts";
import { type Member, type Roster, seatMember, setConnected } from "./roster.ts";

/** A field with a default can be added within a version, and processes of both releases still read it. */
const VERSION = 1;

const seat = z
  .int()
  .min(NOBODY)
  .max(SEATS - 1);
const count = z.int().min(0);
const credits = z.object({ putts: count, assists: count, sinks: count });
const playerResults = z.array(credits.extend({ name: z.string(), seat, bot: z.boolean() }));

/** What it takes to carry on from the tee of the current hole. Only the server ever writes one. */
const savedRound = z.object({
  /** The first release wrote none. */
  version: z.literal(VERSION).default(1),
  mode: z.enum(MODES),
  course: z.string(),
  card: z.array(
    z.object({ strokes: count, par: count.optional(), sankBy: seat, putters: count, helpers: count }),
  ),
  locked: z.boolean(),
  savedAt: z.number(),
  members: z.array(
    z.object({
      name: z.string(),
      seat,
      bot: z.boolean(),
      host: z.boolean(),
      tokenHash: z.string().optional(),
      credits: credits.optional(),
    }),
  ),
  removed: z.array(z.string()).default([]),
  left: z.array(z.string()).default([]),
  scorecard: z
    .object({
      holes: z.array(z.object({ sunk: z.boolean(), sinker: z.string() })),
      departed: playerResults,
      team: playerResults,
    })
    .optional(),
});
export type SavedRound = z.output<typeof savedRound>;

/** Throws, with the reason, for a damaged round. Every version that was ever released must still be read. */
export function readRound(text: string): SavedRound {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which has people's names in it.
    throw new Error("It is not valid JSON.");
  }
  const { version } = Object(value);
  if (Number.isInteger(version) && version > VERSION) {
    throw new Error(`It has version ${version}, which needs a newer Oneball.`);
  }
  const { data, error } = savedRound.safeParse(value);
  if (data) return data;
  const [{ path = [], message = "" } = {}] = error.issues;
  throw new Error(`${path.join(".")}: ${message}`);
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
  removed,
  left,
  scorecard,
}: Roster): Omit<SavedRound, "savedAt"> {
  // Without a token there is no way back to a seat, and a lock that nobody can pass would end the round.
  const kept = members.filter(({ bot, tokenHash }) => bot || tokenHash);
  return {
    version: VERSION,
    mode: world.mode,
    course: world.courseId,
    card: world.card,
    locked: locked && (left.length > 0 || kept.some(({ bot }) => !bot)),
    members: kept.map((member) => {
      const { name, seat, bot, tokenHash, credits } = member;
      return { name, seat, bot, host: member === host, tokenHash, credits };
    }),
    removed,
    left,
    scorecard,
  };
}

/** A hole that was saved with no par was played to the hole's own. */
export function cardOf({ card }: SavedRound, { holes }: Course): Score[] {
  return card.map((score, index) => ({ ...score, par: score.par ?? holes[index]?.par ?? 0 }));
}

/** For a round that was saved with only its card, which does not say whether the last stroke allowed went in. */
function scorecardFrom({ members, match: { world } }: Roster): Scorecard {
  const seated = members.filter(({ seat }) => seat !== NOBODY);
  const holes = world.card.map(({ strokes, par, sankBy }) => ({
    sunk: sankBy !== NOBODY || strokes < strokeLimit({ par }),
    sinker: seated.find(({ seat }) => seat === sankBy)?.name ?? "",
  }));
  const team = seated.map(({ name, seat, bot, credits = { putts: 0, assists: 0, sinks: 0 } }) => ({
    name,
    seat,
    bot,
    ...credits,
  }));
  return { holes, departed: [], team: world.phase === "finished" ? team : [] };
}

/** Puts everyone back in their seats, as if their links had just dropped. */
export function restoreMembers(roster: Roster, saved: SavedRound): void {
  roster.locked = saved.locked;
  for (const [index, { host, ...rest }] of saved.members.entries()) {
    const name = nameFor(roster.members, rest.name, "Player");
    const member: Member = { ...rest, name, sessionId: `${rest.bot ? "bot" : "away"}-${index}` };
    roster.members.push(member);
    if (host) roster.host = member;
    seatMember(roster, member, member.seat);
    if (!member.bot) setConnected(roster, member, false);
  }
  roster.removed = saved.removed;
  roster.left = saved.left;
  roster.scorecard = saved.scorecard ?? scorecardFrom(roster);
}
