// The course file. The page's first download imports only types from here: the server sends it courses
// that are already checked, with every default filled in. The descriptions go into the JSON Schema.
import { z } from "zod";
import { FORMAT_LIMITS } from "./limits.ts";

const { reach, holes, corners, movingParts, features } = FORMAT_LIMITS;

/** Reading stops at the first fault, so that a file of nothing but faults is cheap to refuse. */
const STOP = { abort: true };
const between = (min: number, max: number): z.ZodNumber => z.number().min(min, STOP).max(max, STOP);
const whole = (min: number, max: number): z.ZodInt => z.int().min(min, STOP).max(max, STOP);
const list = <T extends z.ZodType>(item: T, max: number) => z.array(item).max(max).default([]);

const coordinate = between(-reach, reach);
const point = z.tuple([coordinate, coordinate]).meta({ id: "point", description: "[x, y] in centimetres." });
const corner = z.tuple([coordinate, coordinate, between(-2, 2).optional()]).meta({
  id: "corner",
  description:
    "A third number bends the edge to the next corner: 1 is a half circle, and the sign picks the side.",
});
const shape = z.array(corner).max(corners).min(2, STOP);
const degrees = between(-360, 360).describe("From the x axis towards the y axis.");
const ticks = whole(0, 36_000);
const theme = z.enum(["meadow", "dusk"]);
const plateId = z.string().min(1).max(24);

const wall = z.strictObject({
  points: shape,
  closed: z.boolean().default(false).describe("A closed wall is a solid block."),
});

const surface = z.strictObject({ kind: z.enum(["green", "sand", "ice", "water"]), shape });

const ramp = z
  .strictObject({ kind: z.literal("ramp"), from: point, to: point, rise: between(-40, 40) })
  .describe("Level before `from`, and `rise` higher after `to`, across the whole hole.");

const hill = z.strictObject({
  kind: z.literal("hill"),
  at: point,
  radius: between(5, reach),
  height: between(-40, 40).describe("Below zero, a bowl."),
});

const bumper = z.strictObject({ at: point, radius: between(2, 40).default(6) });

const boost = z.strictObject({
  at: point,
  degrees,
  length: between(5, 200).default(30),
  width: between(5, 200).default(16),
  push: between(0.01, 0.5).default(0.15).describe("Centimetres a tick, added in each tick."),
});

const tunnel = z
  .strictObject({ from: point, to: point, degrees })
  .describe("The ball enters at `from`, and leaves `to` heading for `degrees`.");

const plate = z.strictObject({
  id: plateId,
  at: point,
  radius: between(5, 40).default(10),
  pucks: whole(1, 2).default(1).describe("How many it takes to hold it down."),
  holdTicks: ticks.default(0).describe("How long it stays down after the pucks leave."),
});

const gate = z.strictObject({
  from: point,
  to: point,
  plates: z.array(plateId).max(8).describe("The gate is open while all of these are down."),
});

const spin = { startDegrees: degrees.default(0), degreesPerTick: between(-180, 180) };
const size = between(2, 30).default(5).describe("The radius of its body.");

const centred = z.strictObject({
  kind: z.literal("centred"),
  at: point.default([0, 0]).describe("The centre, unless there is a parent."),
  parent: whole(0, movingParts).optional().describe("The index of an earlier centred orbiter to circle."),
  shuttle: z
    .strictObject({ to: point, ticks: ticks.min(30) })
    .optional()
    .describe("The centre swings to `to` and back, once in `ticks`."),
  radius: between(0, 300),
  size,
  ...spin,
});

const windmill = z.strictObject({
  kind: z.literal("windmill"),
  at: point,
  radius: between(8, 100).describe("The length of a blade."),
  blades: whole(1, 6).default(4),
  ...spin,
  degreesPerTick: between(-6, 6),
});

const steered = z.strictObject({
  kind: z.literal("steered"),
  at: point,
  speed: between(0, 40).describe("Centimetres a tick."),
  straightTicks: ticks.default(0).describe("How long it runs straight before it turns."),
  turnTicks: ticks
    .min(1)
    .optional()
    .describe("After this long it runs straight again, instead of circling for good."),
  restartTicks: ticks
    .min(1)
    .optional()
    .describe("It starts again after this long, as it does on leaving the hole."),
  size,
  ...spin,
});

const orbiter = z.discriminatedUnion("kind", [centred, windmill, steered]);

const cube = z.strictObject({
  at: point,
  size: between(8, 60).default(20).describe("The length of an edge."),
  yawDegrees: degrees.default(0),
  zone: z.tuple([point, point]).describe("Two opposite corners of the box that its centre stays in."),
  moveScale: between(0, 10).default(4),
  turnScale: between(0, 1).default(0.12),
});

/** The editor takes each part's defaults and ranges from here. */
export const PART_FORMATS = {
  wall,
  surface,
  ramp,
  hill,
  bumper,
  boost,
  tunnel,
  plate,
  gate,
  centred,
  windmill,
  steered,
  cube,
};

export const holeFormat = z.strictObject({
  name: z.string().min(1).max(60),
  hint: z.string().max(200).default(""),
  theme: theme.optional().describe("Instead of the course's."),
  par: whole(1, 12).describe("For one player, and for any team smaller than those in `teamPars`."),
  teamPars: z
    .array(z.strictObject({ players: whole(2, 16), par: whole(1, 12) }))
    .max(15)
    .optional()
    .describe("Each par holds for teams of that many players or more, up to the next size listed."),
  tee: point,
  cup: point,
  outline: shape.describe("The green, with a rail on every edge but the open ones."),
  openEdges: list(whole(0, corners), corners).describe(
    "Edges that the ball can fall off, each by the index of the corner that starts it.",
  ),
  walls: list(wall, corners),
  surfaces: list(surface, features).describe("Later surfaces cover earlier ones."),
  slopes: list(z.discriminatedUnion("kind", [ramp, hill]), features).describe("Their heights add up."),
  bumpers: list(bumper, features),
  boosts: list(boost, features),
  tunnels: list(tunnel, features),
  plates: list(plate, movingParts),
  gates: list(gate, movingParts),
  orbiters: list(orbiter, movingParts),
  cube: cube.optional(),
});

export const courseFormat = z.strictObject({
  $schema: z.string().optional().describe("For text editors. Oneball ignores it."),
  format: z.literal("oneball-course"),
  version: z.literal(1),
  title: z.string().min(1).max(60),
  theme: theme.default("meadow"),
  holes: z.array(holeFormat).max(holes).min(1),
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
