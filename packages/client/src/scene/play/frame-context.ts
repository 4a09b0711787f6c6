import type { Hole } from "@oneball/shared/course/format";
import type { Poses } from "@oneball/shared/match/poses";
import type { World } from "@oneball/shared/match/world";
import type { Vec } from "@oneball/shared/motion/exact";
import type { ObstacleField } from "@oneball/shared/obstacles/table";
import type { Person } from "@oneball/shared/protocol/people";
import type { Screen } from "../camera/projection.ts";
import type { Labels } from "../paint/labels.ts";
import type { Pieces } from "../paint/lit-material.ts";
import type { Marks } from "../paint/marks.ts";
import type { Palette } from "../palette.ts";
import type { Terrain } from "../terrain.ts";
import type { Forecasts } from "./forecaster.ts";

export interface Players {
  seated: ReadonlyMap<number, Person>;
  /** The viewer's own seat, or NOBODY. */
  me: number;
  /** Words to show under the viewer's puck. */
  hint?: string;
  /** Whether names must be read from across a room. */
  distant?: boolean;
  /** A replay's. Without them, the rules say where the orbiters are and who is intangible. */
  poses?: Poses;
  /** Without one, no path is drawn ahead of the ball. */
  forecasts?: Forecasts;
}

/** One frame: what to draw, and what to draw it with. */
export interface FrameContext {
  world: World;
  hole: Hole;
  players: Players;
  terrain: Terrain;
  palette: Palette;
  /** Seconds since the last frame, and on a clock for decoration, which stands still when `calm`. */
  elapsed: number;
  time: number;
  /** The player has asked for reduced motion. */
  calm: boolean;
  /** The hole is new in this frame, so nothing should glide from where it was. */
  cut: boolean;
  /** Centimetres to a CSS pixel, for marks that must stay visible on a small screen. */
  pixel: number;
  screen: Screen;
  /** Where on the canvas a point this far above the green is, and the centimetres to a pixel there. */
  project(at: Vec, lift: number): Vec & { pixel: number };
  /** For each seat, from 0 for an intangible puck to 1 for a live one, as it was last drawn. */
  solidity: number[];
  put: Pieces["put"];
  /** Marks under the rails and pieces, and marks over them. */
  ground: Marks;
  over: Marks;
  labels: Labels;
}

export type Actor = (frame: FrameContext) => void;

type PartIn<Parts> = Parts extends (infer Part)[] ? Part : Parts;

/** Draws one part of a hole. `memory` is the part's own, and lasts from frame to frame. It starts empty. */
export type DrawPart<Field extends ObstacleField> = (
  frame: FrameContext,
  part: PartIn<NonNullable<Hole[Field]>>,
  index: number,
  memory: number[],
) => void;

export const SHADOW = 0x0a2438;

/** Moves one of the values towards the goal by `rate` e-foldings a second, whatever the frame rate, and returns it. */
export function ease(frame: FrameContext, values: number[], nth: number, goal: number, rate: number): number {
  const from = frame.cut ? goal : (values[nth] ?? goal);
  values[nth] = goal + (from - goal) * Math.exp(-rate * frame.elapsed);
  return values[nth];
}

/** Like `ease`, but only on the way down. It rises at once. */
export function decay(
  frame: FrameContext,
  values: number[],
  nth: number,
  goal: number,
  rate: number,
): number {
  values[nth] = Math.max(goal, ease(frame, values, nth, goal, rate));
  return values[nth];
}

/** Where the shadow of a point this far above the green falls. */
export function shadowOf({ palette }: FrameContext, { x, y }: Vec, lift: number): Vec {
  const { sun } = palette;
  return { x: x - (sun[0] / sun[1]) * lift, y: y - (sun[2] / sun[1]) * lift };
}

export function towards(from: Vec, way: Vec, length: number): Vec {
  return { x: from.x + way.x * length, y: from.y + way.y * length };
}

export function between(from: Vec, to: Vec, share: number): Vec {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export const ORIGIN: Vec = { x: 0, y: 0 };
