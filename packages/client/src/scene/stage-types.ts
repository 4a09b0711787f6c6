import type { Moment } from "@oneball/shared/match/moments";
import type { World } from "@oneball/shared/match/world";
import type { Vec } from "@oneball/shared/motion/exact";
import type { Person } from "@oneball/shared/protocol/people";

export interface Cast {
  seated: ReadonlyMap<number, Person>;
  /** The viewer's own seat, or NOBODY. */
  me: number;
}

/** `play` frames the hole and follows the ball, `plan` looks straight down, `showcase` drifts round. */
export type View = "play" | "plan" | "free" | "showcase";

export interface CameraControls {
  setView(view: View): void;
  /** CSS pixels at the canvas's edges that menus cover. */
  setInsets(insets: { top: number; right: number; bottom: number; left: number }): void;
  zoom(factor: number): void;
  turn(radians: number): void;
  tilt(radians: number): void;
  /** In CSS pixels. */
  pan(x: number, y: number): void;
  reset(): void;
  /** While a player aims or steers, the camera does not move by itself. */
  hold(held: boolean): void;
  /** True if there was one to skip. */
  skipFlyover(): boolean;
}

/** Draws worlds. It keeps no loop and no listeners for input: its owner calls `draw` in each frame. */
export interface Stage {
  /** Rebuilds the scenery whenever the world's hole is a new object. `tick` may have a fraction. */
  draw(world: World, cast: Cast, now: number): void;
  show(moment: Moment): void;
  ping(at: Vec, seat: number): void;
  /** Between the viewport's CSS pixels and the ground's centimetres. */
  groundAt(clientX: number, clientY: number): Vec;
  screenAt(ground: Vec): Vec;
  camera: CameraControls;
  dispose(): void;
}
