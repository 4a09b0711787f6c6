import { MODES } from "@oneball/shared/match/modes/table";
import { NOBODY, SEATS } from "@oneball/shared/match/world";
import { z } from "zod";

/** A field with a default can be added within a version, and processes of both releases still read it. */
export const VERSION = 1;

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
  paused: z.boolean().default(false),
  /** Whether the room has ever been on the warm-up green. */
  gathers: z.boolean().default(false),
  /** While it is there: what is to be played next. The rest is then the round that it left, if any. */
  lobby: z.object({ mode: z.enum(MODES), course: z.string() }).optional(),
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
      contributions: z
        .array(
          z.object({
            id: z.string(),
            name: z.string(),
            seat,
            bot: z.boolean(),
            deeds: z.record(z.string(), count),
          }),
        )
        .optional(),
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
