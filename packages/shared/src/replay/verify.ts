// Plays a replay's inputs under today's rules, and holds its hashes, its track and its result against them.
import { z } from "zod";
import { InvalidFile, parseWith, quote } from "../course/reading.ts";
import { MODES } from "../match/modes/table.ts";
import { join } from "../match/players.ts";
import { createWorld } from "../match/round.ts";
import { RULES_VERSION } from "../match/version.ts";
import { NOBODY, SEATS, type World } from "../match/world.ts";
import { distance } from "../motion/exact.ts";
import { BALL_TOLERANCE } from "./build-track.ts";
import { LAST_TICK, REPLAY_LIMITS, type Replay, seat, tick, timeline, whole, within } from "./format.ts";
import { Desync, type RecordedMatch, rerun } from "./match.ts";
import { ballAt, playedPar } from "./playback.ts";
import { isHoleOver } from "./recorder.ts";

const PLAIN = { number: within(-LAST_TICK, LAST_TICK), string: z.string(), boolean: z.boolean() };

/**
 * The format of whatever has the sample's fields and lengths, with values of the same types. If `older`,
 * a missing field takes the sample's value: the world has gained it since.
 */
function shapedLike(sample: unknown, older: boolean): z.ZodType {
  if (typeof sample !== "object") return PLAIN[typeof sample as keyof typeof PLAIN];
  if (Array.isArray(sample)) return z.tuple(sample.map((item) => shapedLike(item, older)) as []);
  const fields = Object.entries(sample as object).map(([key, field]) => {
    const format = shapedLike(field, older);
    // A kind of obstacle that is newer than the file has an empty list.
    const optional = older || (Array.isArray(field) && field.length === 0);
    return [key, optional ? format.default(field) : format];
  });
  return z.strictObject(Object.fromEntries(fields));
}

/** Taken from a real world, so that it cannot fall behind the rules. */
function startFormat({ course, hole, mode: name, rules }: Replay): z.ZodType {
  const mode = MODES.find((known) => known === name);
  if (!mode) throw new InvalidFile(`These rules have no mode called ${quote(name)}.`);
  const score = { strokes: 0, par: 0, sankBy: NOBODY, putters: 0, helpers: 0 };
  const world = createWorld({ course, courseId: "", mode, card: Array(hole).fill(score) });
  join(world, { type: "join", seat: 0, bot: false });
  const { course: _, players, ...rest } = world;
  const older = rules < RULES_VERSION;
  return (shapedLike(rest, older) as z.ZodObject).extend({
    mode: z.enum(MODES),
    players: z.array(shapedLike(players[0], older)).max(SEATS),
  });
}

const number = within(-1e6, 1e6);
const count = whole(0, 65_535);
const input = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("roll"), seat, x: number, y: number, force: number }),
  z.strictObject({
    type: z.literal("join"),
    seat,
    bot: z.boolean(),
    credits: z.object({ putts: count, assists: count, sinks: count }).optional(),
  }),
  z.strictObject({ type: z.literal("takeBack"), seat, to: z.enum(["lie", "tee"]) }),
  z.strictObject({ type: z.literal("giveUp") }),
  z.strictObject({ type: z.literal("leave"), seat }),
  z.strictObject({ type: z.literal("presence"), seat, connected: z.boolean() }),
  z.strictObject({ type: z.literal("assist"), seat }),
  z.strictObject({ type: z.literal("holdTurn"), seat, held: z.boolean() }),
  z.strictObject({ type: z.literal("tune"), settings: z.object({}) }),
]);
const cursorRest = z.strictObject({
  aim: z.tuple([number, number]).optional(),
  keys: whole(0, 255).optional(),
});
const inputRow = z.union(
  [z.tuple([tick, seat, number, number, cursorRest.optional()]), z.tuple([tick, input])],
  {
    error: "This is not an input that the rules know.",
  },
);
const inputs = timeline(inputRow, (row) => row[0]);
const hash = z.string().regex(/^[0-9a-f]{8}$/, { abort: true });
const checkpoints = timeline(z.tuple([tick, hash]), (row) => row[0]).min(2);

function readMatch(replay: Replay): RecordedMatch {
  const format = z.object({ start: startFormat(replay), inputs, checkpoints });
  const match = parseWith(format, replay.match, "Its match") as RecordedMatch;
  const ticks = match.checkpoints.map(([at]) => at - match.start.tick);
  if (ticks[0] !== 0 || (ticks.at(-1) as number) > REPLAY_LIMITS.ticks || match.start.hole !== replay.hole)
    throw new InvalidFile("Its match does not fit its hole and its checkpoints.");
  return match;
}

export interface Verified {
  /** As the hole ended. */
  world: World;
  checkpoints: number;
}

/** Throws a `Desync` at the first difference, and `InvalidFile` if today's rules cannot read the match. */
export function verifyReplay(replay: Replay): Verified {
  const match = readMatch(replay);
  let end!: World;
  let strayedAt: number | undefined;
  for (const [world] of rerun(replay.course, match)) {
    if (distance(ballAt(replay.track, world.tick), world.ball) > 2 * BALL_TOLERANCE) strayedAt ??= world.tick;
    end = world;
  }
  // Only now, since a checkpoint that differs says more.
  if (strayedAt !== undefined)
    throw new Desync(strayedAt, "The track shows the ball where the match did not have it.");
  const { hole, mode, result } = replay;
  const scored = end.strokes === result.strokes && (end.phase === "sunk") === result.sunk;
  if (!isHoleOver(end) || !scored || end.hole !== hole || end.mode !== mode) {
    const found = `${quote(end.phase)} on stroke ${end.strokes} of hole ${end.hole + 1}, in ${quote(end.mode)} mode`;
    throw new Desync(end.tick, `The stated result is not the match's, which ends ${found}.`, true);
  }
  if (end.par !== playedPar(replay))
    throw new Desync(end.tick, `The stated par is not the match's, which is ${end.par}.`);
  return { world: end, checkpoints: match.checkpoints.length };
}

/** Why `verifyReplay` threw this. Under other rules, a changed file can look just like a sound one. */
export function causeOf({ rules }: Replay, error: Error): "older rules" | "newer rules" | "changed file" {
  if (rules === RULES_VERSION || (error instanceof Desync && error.underAnyRules)) return "changed file";
  return rules < RULES_VERSION ? "older rules" : "newer rules";
}
