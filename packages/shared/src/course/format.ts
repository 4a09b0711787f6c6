// The course file. The page imports only types from here: the server sends it courses that are
// already checked, with every default filled in.
import { z } from "zod";
import { COURSE_LIMITS } from "./limits.ts";

const { reach, holes, segments, movingParts, features } = COURSE_LIMITS;

/** Reading stops at the first fault, so that a file of nothing but faults is cheap to refuse. */
const STOP = { abort: true };
const between = (min: number, max: number): z.ZodNumber => z.number().min(min, STOP).max(max, STOP);
const whole = (min: number, max: number): z.ZodInt => z.int().min(min, STOP).max(max, STOP);

const coordinate = between(-reach, reach);
const point = z.tuple([coordinate, coordinate]);
/** A third number bends the edge to the next corner into an arc: 1 is a half circle, and the sign picks the side. */
const corner = z.tuple([coordinate, coordinate, between(-2, 2).optional()]);
const shape = z.array(corner).max(segments).min(2, STOP);
const degrees = between(-360, 360);
const ticks = whole(0, 36_000);
const theme = z.enum(["meadow", "dusk"]);
const plateId = z.string().min(1).max(24);
const list = <T extends z.ZodType>(item: T, max: number) => z.array(item).max(max).default([]);

const wall = z.strictObject({
  points: shape,
  /** A closed wall is a solid block. */
  closed: z.boolean().default(false),
});

/** Later surfaces cover earlier ones. */
const surface = z.strictObject({ kind: z.enum(["green", "sand", "ice", "water"]), shape });

/** The height of the ground is the sum of all slopes. */
const slope = z.discriminatedUnion("kind", [
  /** Level before `from`, `rise` higher after `to`, across the whole hole. */
  z.strictObject({ kind: z.literal("ramp"), from: point, to: point, rise: between(-40, 40) }),
  /** With a height below zero, a bowl. */
  z.strictObject({
    kind: z.literal("hill"),
    at: point,
    radius: between(5, reach),
    height: between(-40, 40),
  }),
]);

const bumper = z.strictObject({ at: point, radius: between(2, 40).default(6) });

const boost = z.strictObject({
  at: point,
  degrees,
  length: between(5, 200).default(30),
  width: between(5, 200).default(16),
  /** Centimetres a tick, added in each tick. */
  push: between(0.01, 0.5).default(0.15),
});

/** The ball enters at `from`, and leaves `to` heading for `degrees`. */
const tunnel = z.strictObject({ from: point, to: point, degrees });

const plate = z.strictObject({
  id: plateId,
  at: point,
  radius: between(5, 40).default(10),
  pucks: whole(1, 2).default(1),
  /** How long it stays down after the pucks leave. */
  holdTicks: ticks.default(0),
});

/** Open while all of its plates are down. */
const gate = z.strictObject({ from: point, to: point, plates: z.array(plateId).max(8) });

const spin = { startDegrees: degrees.default(0), degreesPerTick: between(-180, 180) };
/** The radius of an orbiter's body. */
const size = between(2, 30).default(5);

const orbiter = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("centred"),
    /** The centre, unless there is a parent. */
    at: point.default([0, 0]),
    /** The index of an earlier centred orbiter to circle. */
    parent: whole(0, movingParts).optional(),
    /** The centre swings to here and back, once in `ticks`. */
    shuttle: z.strictObject({ to: point, ticks: ticks.min(30) }).optional(),
    radius: between(0, 300),
    size,
    ...spin,
  }),
  z.strictObject({
    kind: z.literal("windmill"),
    at: point,
    /** The length of a blade. */
    radius: between(8, 100),
    blades: whole(1, 6).default(4),
    ...spin,
    degreesPerTick: between(-6, 6),
  }),
  z.strictObject({
    kind: z.literal("steered"),
    at: point,
    speed: between(0, 40),
    straightTicks: ticks.default(0),
    /** After turning for this long it runs straight again. Without it, it circles for good. */
    turnTicks: ticks.min(1).optional(),
    /** It goes back to its start after this long, as it does on leaving the hole's bounds. */
    restartTicks: ticks.min(1).optional(),
    size,
    ...spin,
  }),
]);

const cube = z.strictObject({
  at: point,
  /** The length of an edge. */
  size: between(8, 60).default(20),
  yawDegrees: degrees.default(0),
  /** Two opposite corners of the box that its centre stays in. */
  zone: z.tuple([point, point]),
  moveScale: between(0, 10).default(4),
  turnScale: between(0, 1).default(0.12),
});

export const holeFormat = z.strictObject({
  name: z.string().min(1).max(60),
  hint: z.string().max(200).default(""),
  /** Instead of the course's. */
  theme: theme.optional(),
  par: whole(1, 12),
  tee: point,
  cup: point,
  /** The green, with a rail on every edge but the open ones. */
  outline: shape,
  /** Edges that the ball can fall off, each by the index of the corner that starts it. */
  openEdges: list(whole(0, segments), segments),
  walls: list(wall, segments),
  surfaces: list(surface, features),
  slopes: list(slope, features),
  bumpers: list(bumper, features),
  boosts: list(boost, features),
  tunnels: list(tunnel, features),
  plates: list(plate, movingParts),
  gates: list(gate, movingParts),
  orbiters: list(orbiter, movingParts),
  cube: cube.optional(),
});

export const courseFormat = z.strictObject({
  /** For text editors. It is dropped on reading. */
  $schema: z.string().optional(),
  format: z.literal("oneball-course"),
  version: z.literal(1),
  title: z.string().min(1).max(60),
  theme: theme.default("meadow"),
  holes: z.array(holeFormat).min(1).max(holes),
});

export type Course = z.output<typeof courseFormat>;
export type Hole = Course["holes"][number];
/** As written, with defaults left out. */
export type CourseFile = z.input<typeof courseFormat>;
export type HoleFile = CourseFile["holes"][number];
export type Point = z.output<typeof point>;
export type Corner = z.output<typeof corner>;
export type Theme = z.output<typeof theme>;
export type SurfaceKind = z.output<typeof surface>["kind"];
export type Orbiter = z.output<typeof orbiter>;
