// What a kind of obstacle tells the rest of the game. docs/contributing.md has the recipe for a new one.

import type { z } from "zod";
import { type Level, levelAt } from "../geometry/levels.ts";
import type { Box, Segment } from "../geometry/shapes.ts";
import type { Capsule } from "../geometry/sweep.ts";
import type { Vec } from "../motion/exact.ts";
import type { Problem } from "./causes.ts";
import type { Checker } from "./checks.ts";
import type { GameEventKind } from "./events.ts";
import type { Formats } from "./formats.ts";
import type { HoleLimits } from "./limits.ts";
import type { Mover } from "./movers.ts";
import type { ObstacleSettings, Play } from "./play.ts";

/** Half the thickness of rails, walls, gates and blades, in centimetres. */
export const WALL_RADIUS = 1.5;
/** The height of a rail, and of whatever states none. It is lower than the ball, and so never hides it. */
export const WALL_HEIGHT = 3.2;

/** Something that the ball bounces off, unless it flies above it. */
export interface Standing extends Capsule {
  height?: number | undefined;
}

/** The level that a wall stands on at this spot. Along a cliff, that is the high side. */
export function footingAt(levels: Level[], { x, y }: Vec): number {
  return Math.max(
    0,
    levelAt(levels, x - 1, y),
    levelAt(levels, x + 1, y),
    levelAt(levels, x, y - 1),
    levelAt(levels, x, y + 1),
  );
}

export const SURFACE_KINDS = ["green", "sand", "ice", "water"] as const;
export type SurfaceKind = (typeof SURFACE_KINDS)[number];

/** It never moves or opens, so it is indexed, and a hole can have thousands. */
export interface Solid extends Standing {
  /** A `sticky` one stops the ball dead. */
  kind: "wall" | "bumper" | "sticky";
  /** What it adds to a bounce, in centimetres a tick. */
  kick?: number;
}

/** A wall that is solid only at times. The ball is never left in one, or moved across one. */
export interface Barrier<State> extends Standing {
  /** Whether it stops a ball that sets off from here. */
  isShut(world: State, from: Vec): boolean;
  /** Whether it has left the hole for good, so that the ball may lie here. */
  isGone?(world: State): boolean;
  /** The ball has hit it, this fast square on. True if the ball goes on instead of bouncing. */
  givesWay?(world: Play & State, speed: number, travel: Travel): boolean;
}

export interface Surface {
  kind: SurfaceKind;
  points: Vec[];
  box: Box;
}

/** Green that comes and goes, over any surface. */
interface Deck<State> {
  /** Everywhere that it can be. */
  span: Surface;
  now(world: State): Surface | undefined;
}

/** Something that players run from plates. The solver, the bots and the judge know it only by this. */
export interface Machine<State> {
  /** A switch is on or off. A joystick also takes a direction, from where the puck stands on the plate. */
  control: "switch" | "joystick";
  /** By their index in the hole. */
  plates: number[];
  centre: Vec;
  /** Whether it can act on a ball here. */
  covers(spot: Vec): boolean;
  /** Where the world has it: its kind's state, and its index in that. */
  state: keyof State;
  index: number;
}

/** A hole with its arcs flattened. Each kind adds its own shapes. */
export interface Shapes<State> {
  /** Of the outline. */
  bounds: Box;
  solids: Solid[];
  barriers: Barrier<State>[];
  /** Areas that are off the course. */
  blocks: Vec[][];
  /** Of those blocks that are not as high as a rail. */
  blockHeights: Map<Vec[], number>;
  /** Terraces, gaps and jumps, the topmost first. They are complete before any `layOut`. */
  levels: Level[];
  /** The topmost first. */
  surfaces: Surface[];
  decks: Deck<State>[];
  machines: Machine<State>[];
}

/** The part of a tick before the ball moves. */
export interface Tick {
  /** While the ball rolls, whatever moves and can hit it goes here, by `addMover`. */
  movers: Mover[] | undefined;
  /** The settings, where the host's sliders overrule the hole's own figures. */
  sliders: ObstacleSettings | undefined;
  report(kind: GameEventKind, speed?: number): void;
  creditAssist(seat: number): void;
}

/** A straight part of the ball's path in a tick, between bounces. */
export interface Leg extends Segment {
  /** The share of the tick that it took. */
  ticks: number;
}

/** One tick of a rolling ball. */
export interface Travel {
  /** The strength of whatever adds speed, from 1 down to 0 over a stroke, so that each stroke ends. */
  vigour: number;
  /** The friction that the ball pays for the whole tick: that of the ground where it began. */
  friction: number;
  /** At or below this the ball stops. Set it below zero where the ball cannot rest. */
  restSpeed: number;
  /** For `afterTravel`. */
  legs: Leg[];
  report(kind: GameEventKind, speed?: number): void;
}

/** A way for the ball to leave the green. Of those on a leg, the first is taken. */
export interface Exit {
  /** How far along the leg it is, from 0 to 1. */
  share: number;
  /** Moves the ball, and says how its tick ends. */
  take(): "splash" | "fall" | "hidden";
}

/** How a kind behaves on one hole. Those of a tick are called in this order. */
export interface Rules<State> {
  /** In every tick, after the pucks have moved. */
  step?(world: Play & State, tick: Tick): void;
  /** Takes the place of all the rest of a stroke's tick, if it returns true: the ball is on a track. */
  carry?(world: Play & State): boolean;
  /** In the place of the next three, while the ball is in the air. */
  pushInAir?(world: Play & State, travel: Travel): void;
  /** Before friction, to change the rolling ball's velocity. */
  push?(world: Play & State, travel: Travel): void;
  /** After each leg. */
  cross?(world: Play & State, travel: Travel, leg: Leg): Exit | undefined;
  /** After the last leg, if the ball is still on the green. */
  afterTravel?(world: Play & State, travel: Travel): void;
  /** After the host has moved these sliders. */
  tune?(world: Play & State, changed: Partial<ObstacleSettings>): void;
  /** Whether a ball that stops here must be moved. */
  obstructs?(world: Play & State, spot: Vec): boolean;
  /** For bots: whether a slow ball here might do anything but roll straight on. */
  disturbs?(spot: Vec): boolean;
  /** For the solver's route: what a short step along this path costs besides its length, in centimetres. */
  toll?(path: Segment): number;
  /** The same for a toll that play wears down: what is left of it in this world, or all of it. */
  tollLeft?(path: Segment, world?: State): number;
}

/** The name of a Colyseus primitive. A value must fit it exactly, so a `float32` goes through `toFloat32`. */
export type WireType = "boolean" | "string" | `${"int" | "uint"}${8 | 16 | 32}` | `float${32 | 64}`;
type WireShape = WireType | Record<string, WireType>;

/** A field of the world. It is a list of values or flat records, one for each part. Only the cube's is no list. */
export interface Synced<Parts, State> {
  name: keyof State & string;
  wire: [WireShape] | Record<string, WireType>;
  start(hole: Parts, tick: number, sliders: ObstacleSettings | undefined): State[keyof State];
}

/**
 * `Parts` is what it reads of a hole, and `State` what it reads of the world besides `Play`. All but
 * `format` and `state` are used only on a hole that has the kind.
 */
export interface Obstacle<Parts, State = unknown> {
  /** Of its field in a hole. The descriptions go into the JSON Schema. */
  format(formats: Formats): z.ZodType;
  /** For each part: its share of a plain tick's time, and its memory in a layout. */
  cost: { ticks: number; bytes: number };
  /** What the hole's parts cost besides, where they differ in size. */
  extraCost?(hole: Parts): { ticks: number; bytes: number };
  state?: Synced<Parts, State>;
  /** What each part counts for against the limit on moving parts, unless it is worked from plates. */
  movingParts?(hole: Parts): { count: number; at: [x: number, y: number] }[];
  /** Any limit of its own, checked before the hole is laid out. */
  limitError?(hole: Parts, limits: HoleLimits): Problem | undefined;
  /** What makes the hole unplayable. */
  errors?(hole: Parts, checker: Checker): void;
  /** What is playable but looks like a slip. */
  warnings?(hole: Parts, checker: Checker): void;
  /** Adds the ground that it raises or takes away, at the front if it covers what is there. */
  levels?(hole: Parts, levels: Level[]): void;
  /** Called once for each hole. */
  layOut(hole: Parts, shapes: Shapes<State>): Rules<State>;
}
