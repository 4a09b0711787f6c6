import type { z } from "zod";
import type { Point } from "../geometry/shapes.ts";
import { BARS } from "./bars.ts";
import { BOOSTS } from "./boosts.ts";
import { BRICKS } from "./bricks.ts";
import { BUMPERS } from "./bumpers.ts";
import { CUBE } from "./cube.ts";
import { DRAWBRIDGES } from "./drawbridges.ts";
import { EXTRA_CUPS } from "./extra-cups.ts";
import { FANS } from "./fans.ts";
import { FERRIES } from "./ferries.ts";
import { FLIPPERS } from "./flippers.ts";
import type { Formats } from "./formats.ts";
import { GAPS } from "./gaps.ts";
import { GATES } from "./gates.ts";
import { JUMPS } from "./jumps.ts";
import { LOOPS } from "./loops.ts";
import { MAGNETS } from "./magnets.ts";
import type { Obstacle, Synced } from "./obstacle.ts";
import { ONE_WAYS } from "./one-ways.ts";
import { ORBITERS } from "./orbiters.ts";
import { PLATES } from "./plates.ts";
import { SLOPES } from "./slopes.ts";
import { SURFACES } from "./surfaces.ts";
import { TERRACES } from "./terraces.ts";
import { TILTS } from "./tilts.ts";
import { TUNNELS } from "./tunnels.ts";
import { WALLS } from "./walls.ts";

/**
 * Every kind, by its field in a hole. Kinds act in this order within each phase of a tick, and a course's
 * id hashes its fields in this order, so a new kind goes last.
 */
const TABLE = {
  walls: WALLS,
  surfaces: SURFACES,
  slopes: SLOPES,
  bumpers: BUMPERS,
  boosts: BOOSTS,
  tunnels: TUNNELS,
  plates: PLATES,
  gates: GATES,
  orbiters: ORBITERS,
  cube: CUBE,
  oneWays: ONE_WAYS,
  bars: BARS,
  bricks: BRICKS,
  extraCups: EXTRA_CUPS,
  terraces: TERRACES,
  gaps: GAPS,
  jumps: JUMPS,
  loops: LOOPS,
  flippers: FLIPPERS,
  fans: FANS,
  drawbridges: DRAWBRIDGES,
  ferries: FERRIES,
  tilts: TILTS,
  magnets: MAGNETS,
};

type Table = typeof TABLE;
export type ObstacleField = keyof Table;
type FieldFormats = { [Field in ObstacleField]: ReturnType<Table[Field]["format"]> };
/** What a kind can read of a hole. */
export type ObstacleParts = z.output<z.ZodObject<FieldFormats>> & { tee: Point; cup: Point };

type StateOf<Field extends ObstacleField> = Table[Field] extends { state: infer State } ? State : never;
type AnyState = { [Field in ObstacleField]: StateOf<Field> }[ObstacleField];
/** The fields that the kinds add to the world. */
export type ObstacleState = { [State in AnyState as State["name"]]: ReturnType<State["start"]> };

export type ListedObstacle = Obstacle<ObstacleParts, ObstacleState> & { field: ObstacleField };

const OBSTACLES = (Object.keys(TABLE) as ObstacleField[]).map(
  (field): ListedObstacle => ({ ...TABLE[field], field }),
);

export const OBSTACLE_FIELDS = OBSTACLES.map(({ field }) => field);

export const OBSTACLE_STATES: (Synced<ObstacleParts, ObstacleState> & { field: ObstacleField })[] =
  OBSTACLES.flatMap(({ field, state }) => (state ? [{ ...state, field }] : []));

export function obstacleFormats(formats: Formats): FieldFormats {
  return Object.fromEntries(OBSTACLES.map(({ field, format }) => [field, format(formats)])) as FieldFormats;
}

export function countOf(hole: ObstacleParts, field: ObstacleField): number {
  const parts = hole[field];
  return Array.isArray(parts) ? parts.length : Number(!!parts);
}

/** The kinds that this hole has. */
export function obstaclesOn(hole: ObstacleParts): ListedObstacle[] {
  return OBSTACLES.filter(({ field }) => countOf(hole, field) > 0);
}

export function costOfObstacles(hole: ObstacleParts, unit: "ticks" | "bytes"): number {
  return obstaclesOn(hole).reduce(
    (sum, { field, cost, extraCost }) =>
      sum + countOf(hole, field) * cost[unit] + (extraCost?.(hole)[unit] ?? 0),
    0,
  );
}
