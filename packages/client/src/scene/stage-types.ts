import type { GameEvent } from "@oneball/shared/match/events";
import type { World } from "@oneball/shared/match/world";
import type { Vec } from "@oneball/shared/motion/exact";
import type { Insets } from "./camera/projection.ts";
import type { Actor, Players } from "./play/frame-context.ts";

/** A label's place, by its centre, in CSS pixels. */
export interface Tag extends Vec {
  width: number;
  height: number;
}

export type { Players };

/** `play` frames the hole and follows the ball, `plan` looks straight down, `showcase` drifts round. */
export type View = "play" | "plan" | "free" | "showcase";

/**
 * How still the player needs the camera. Under a `firm` hold it never moves by itself, and under a `loose`
 * one only to keep the ball in view on a hole that it follows.
 */
export type Hold = "firm" | "loose" | "none";

export interface CameraControls {
  setView(view: View): void;
  /** CSS pixels at the canvas's edges that menus cover. */
  setInsets(insets: Insets): void;
  /** For people across a room: a hole on which the ball would be too small for them is followed from closer. */
  setDistant(distant: boolean): void;
  zoom(factor: number): void;
  turn(radians: number): void;
  tilt(radians: number): void;
  /** Drags the ground by this many CSS pixels. */
  pan(x: number, y: number): void;
  reset(): void;
  hold(hold: Hold): void;
  /** True if there was one to skip. */
  skipFlyover(): boolean;
}

/** The last frame's cost, and what the GPU holds. */
export interface StageFigures {
  drawCalls: number;
  triangles: number;
  geometries: number;
  textures: number;
  programs: number;
}

/** Draws worlds. It keeps no loop and no listeners for input: its owner calls `draw` in each frame. */
export interface Stage {
  /** Does the slow parts of a first `draw` in short steps, so that the page is not blocked by them. */
  prepare(world: World): Promise<void>;
  /** Rebuilds the scenery whenever a part of the world's hole is a new object. `tick` may have a fraction. */
  draw(world: World, players: Players, now: number): void;
  /** Has it draw in every frame, for what loads on demand. Returns the undo. */
  add(actor: Actor): () => void;
  show(event: GameEvent): void;
  ping(at: Vec, seat: number): void;
  /** A burst at the ball, which grows with the count of helpful touches. */
  celebrateChain(count: number): void;
  /** Between the viewport's CSS pixels and the ground's centimetres. */
  groundAt(clientX: number, clientY: number): Vec;
  screenAt(ground: Vec): Vec;
  /** What the menus leave free, in the viewport's CSS pixels. */
  clearArea(): Tag;
  camera: CameraControls;
  figures(): StageFigures;
  dispose(): void;
}
