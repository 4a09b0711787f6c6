import { length } from "../motion/exact.ts";
import type { GameEventKind } from "../obstacles/events.ts";
import { NOBODY, type World } from "./world.ts";

export type { GameEventKind };

/** Something to see or hear. `step` reports events and never reads them. */
export interface GameEvent {
  kind: GameEventKind;
  tick: number;
  /** Where the ball was. */
  x: number;
  y: number;
  /** Of the impact, in centimetres a tick. */
  speed: number;
  /** Whose putt or touch it was. A `relief` has one only if that player took the ball back. */
  seat: number;
}

/** Where `step` puts its events, for callers that want them. */
export type GameEvents = GameEvent[] | undefined;

export function report(
  events: GameEvents,
  world: World,
  kind: GameEventKind,
  speed?: number,
  seat = NOBODY,
): void {
  const { x, y, vx, vy } = world.ball;
  events?.push({ kind, tick: world.tick, x, y, speed: speed ?? length(vx, vy), seat });
}
