// The replay file. Nothing here refers to the world's types: version 1 must read the same whatever
// becomes of them. Ticks are the room's own, 60 a second; lengths are centimetres.
import { z } from "zod";
import type { Course } from "../course/format.ts";

export const REPLAY_LIMITS = {
  bytes: 50_000_000,
  /** An hour. */
  ticks: 216_000,
  /** One for each time that someone takes a seat. */
  pucks: 4096,
  /** What the viewer will draw. Saved replays have such holes, so these never fall, whatever a server accepts. */
  hole: {
    segments: 5000,
    surfaceSegments: 2000,
    slopeSegments: 400,
    levelSegments: 600,
    cliffs: 1000,
    wallLength: 100_000,
    crowd: 500,
    movingParts: 200,
    ancestors: 3,
    reach: 900,
  },
} as const;

/** Reading stops at the first such error, however many follow. */
const STOP = { abort: true };
export const within = (min: number, max: number): z.ZodNumber => z.number().min(min, STOP).max(max, STOP);
export const whole = (min: number, max: number): z.ZodNumber => within(min, max).int(STOP);

export const LAST_TICK = 0xffff_ffff;
export const tick = whole(0, LAST_TICK);
export const seat = whole(0, 15);
/** -1 is nobody. */
const seatOrNobody = whole(-1, 15);
const strokes = whole(0, 255);
const value = within(-10_000, 10_000);

/** A list that runs forwards in time. */
export function timeline<T extends z.ZodType>(item: T, tickOf: (item: z.output<T>) => number): z.ZodArray<T> {
  return z
    .array(item)
    .refine(
      (items) => items.every((each, at) => at === 0 || tickOf(items[at - 1] as z.output<T>) <= tickOf(each)),
      {
        error: "The ticks must be in order.",
        abort: true,
      },
    );
}

/** Keys of a tick and this many values, with straight lines between them. */
const curve = (values: number, each = value): z.ZodType<Curve> =>
  timeline(
    z.tuple([tick], each).refine((key) => key.length === values + 1, {
      error: `A key is a tick and ${values} numbers.`,
      abort: true,
    }),
    (key) => key[0],
  ).min(1, STOP);
/** The ticks at which something that starts off turns on, then off, and so on. */
const toggles = timeline(tick, (at) => at);

/** Of a mode, a phase or an event. Newer rules may have some that this build does not know. */
const name = z
  .string()
  .regex(/^[\w-]{1,40}$/, { error: "A name is up to 40 letters, digits and dashes.", abort: true });

const puck = z.object({
  seat,
  name: z.string().max(100, STOP),
  bot: z.boolean(),
  /** From the player's joining to their leaving. */
  seated: toggles,
  connected: toggles,
  steering: toggles,
  spent: toggles,
  /** When the puck is intangible. This is its name in the file. */
  ghost: toggles,
  locked: toggles,
  /** The puck's x and y, then the cursor's. */
  path: curve(4),
  /** The putt being drawn, 1 long at full power. */
  aim: curve(2),
});

/** Each holds until the next. */
const state = z.object({
  tick,
  phase: name,
  phaseTick: tick,
  strokes,
  turn: seatOrNobody,
  putter: seatOrNobody,
  cubeHolder: seatOrNobody,
});

const track = z
  .object({
    /** When the hole began, which is where the course's centred orbits count from. */
    holeTick: tick,
    from: tick,
    to: tick,
    states: timeline(state, (each) => each.tick).min(1, STOP),
    /** x, y and a quaternion. */
    ball: curve(6),
    inTunnel: toggles,
    /** Only where the ball is ever above level ground: its height without the slopes', and when it is in the air. */
    height: curve(1).optional(),
    flying: toggles.optional(),
    pucks: z.array(puck).max(REPLAY_LIMITS.pucks),
    /** x, y and heading, for each steered orbiter in the hole's order. */
    drones: z.array(curve(3)),
    /** x, y, yaw and roll. */
    cube: curve(4),
    /** Down and open, in the hole's order. */
    plates: z.array(toggles),
    gates: z.array(toggles),
    /** The state of later kinds of obstacle, each value by its path in the world, such as `flaps.0`. */
    obstacles: z.record(z.string(), curve(1, within(-LAST_TICK, LAST_TICK))).optional(),
    /** What the server said of each touch. Replays of the first release have none. */
    verdicts: timeline(
      z.object({
        tick,
        seat,
        name: z.string().max(100, STOP),
        x: value,
        y: value,
        effect: name,
        centimetres: within(-1e9, 1e9),
        helped: z.boolean(),
        chain: whole(0, 255),
      }),
      (each) => each.tick,
    ).optional(),
    moments: timeline(
      z.object({ tick, kind: name, x: value, y: value, speed: value, seat: seatOrNobody }),
      (each) => each.tick,
    ),
  })
  .refine(({ from, to }) => from < to && to - from <= REPLAY_LIMITS.ticks, {
    error: `A replay runs forwards, for at most ${REPLAY_LIMITS.ticks} ticks.`,
    path: ["to"],
  });

export const replayFormat = z.object({
  format: z.literal("oneball-replay"),
  version: z.literal(1),
  /** The version of the rules that recorded it. Files of the first do not say. */
  rules: whole(1, 1e6).default(1),
  /** An index into the course's holes. */
  hole: z.int().min(0),
  mode: name,
  result: z.object({
    strokes,
    sunk: z.boolean(),
    /** The par that was played to. If it is left out, the hole's own. */
    par: whole(1, 255).optional(),
  }),
  /** A course file, with a version of its own. */
  course: z.unknown(),
  track,
  /** What it takes to play the hole again, in the shapes of the rules that recorded it. See match.ts. */
  match: z.unknown().optional(),
});

export type Key = [tick: number, ...values: number[]];
export type Curve = Key[];
export type Track = z.output<typeof track>;
export type TrackPuck = z.output<typeof puck>;
export type TrackState = z.output<typeof state>;
export type Replay = Omit<z.output<typeof replayFormat>, "course"> & { course: Course };
