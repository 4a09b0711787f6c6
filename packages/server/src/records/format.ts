// Records as the store has them. Each key has the rules' version in it, so two versions never share an entry.
import { MODES } from "@oneball/shared/match/modes/table";
import { z } from "zod";

const count = z.int().nonnegative();

const common = {
  version: z.literal(1),
  /** The date, for a daily hole. */
  daily: z.string().optional(),
};

/** A course's signed results, of all its tables, the best first. */
export const signedFormat = z.object({
  ...common,
  rules: count,
  courseId: z.string(),
  title: z.string(),
  entries: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      date: z.string(),
      mode: z.enum(MODES),
      players: count,
      strokes: count,
      ticks: count,
      card: z.array(count),
      replays: z.array(count),
    }),
  ),
});

/** All of one table's results, signed or not, with nothing of whose they are. */
export const scoresFormat = z.object({
  ...common,
  /** The best first. */
  best: z.array(z.object({ strokes: count, ticks: count })),
  /** How many more there are, by their strokes. */
  rest: z.record(z.string(), count),
});

export type Signed = z.output<typeof signedFormat>;
export type SignedEntry = Signed["entries"][number];
export type Scores = z.output<typeof scoresFormat>;
