import { clamp, distance, length, type Vec } from "@oneball/shared/motion/exact";
import type { Stage } from "../scene/stage-types.ts";

export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A drag on the screen, in CSS pixels. */
export interface Drag {
  from: Vec;
  at: Vec;
  /** Power gained by holding it against the window's edge. */
  charge: number;
}

/** Within this share of the reach a press is a tap, and letting go of a putt cancels it. */
export const DEAD_SHARE = 0.1;
/** A weaker putt would not move the ball. */
const LEAST_POWER = 0.01;
/** In CSS pixels from an edge, which a finger cannot quite reach: where a drag charges, and where it keeps its charge. */
const CHARGING_GAP = 16;
const KEEPING_GAP = 40;
/** Slow enough to let go at the power that is wanted. */
const CHARGE_PER_SECOND = 0.5;
/** A drag that has come less far than this towards an edge, in CSS pixels, is running along it. */
const LEAST_APPROACH = 8;

/** How far a drag goes for full power, in CSS pixels. It is the same all over the window. */
export function reachOf({ left, top, right, bottom }: Edges): number {
  return clamp(0.45 * Math.min(right - left, bottom - top), 120, 240);
}

export function isInDeadZone({ from, at }: Drag, edges: Edges): boolean {
  return distance(from, at) <= DEAD_SHARE * reachOf(edges);
}

/** To the nearest edge that the drag is heading for, from either side: a mouse can leave the window. */
function gapToEdge({ from, at }: Drag, { left, top, right, bottom }: Edges): number {
  const gap = (start: number, end: number, low: number, high: number): number =>
    Math.abs(end - start) < LEAST_APPROACH ? Infinity : Math.abs(end - (end < start ? low : high));
  return Math.min(gap(from.x, at.x, left, right), gap(from.y, at.y, top, bottom));
}

/** The drag's charge once it has stayed where it is for this long. */
export function chargeAfter(drag: Drag, edges: Edges, seconds: number): number {
  const gap = gapToEdge(drag, edges);
  if (gap > KEEPING_GAP || isInDeadZone(drag, edges)) return 0;
  return Math.min(1, drag.charge + (gap <= CHARGING_GAP ? seconds * CHARGE_PER_SECOND : 0));
}

/** From 0 to 1. */
export function powerOf(drag: Drag, edges: Edges): number {
  if (isInDeadZone(drag, edges)) return 0;
  const share = distance(drag.from, drag.at) / reachOf(edges);
  return clamp((share - DEAD_SHARE) / (1 - DEAD_SHARE) + drag.charge, LEAST_POWER, 1);
}

/** The unit vector on the ground that, at this spot, runs along a direction on the screen. */
export function groundHeading(stage: Pick<Stage, "screenAt">, at: Vec, onScreen: Vec): Vec {
  const origin = stage.screenAt(at);
  const alongX = stage.screenAt({ x: at.x + 1, y: at.y });
  const alongY = stage.screenAt({ x: at.x, y: at.y + 1 });
  const [a, b] = [alongX.x - origin.x, alongY.x - origin.x];
  const [c, d] = [alongX.y - origin.y, alongY.y - origin.y];
  const x = (d * onScreen.x - b * onScreen.y) / (a * d - b * c);
  const y = (a * onScreen.y - c * onScreen.x) / (a * d - b * c);
  const size = length(x, y);
  return size > 0 && size < Infinity ? { x: x / size, y: y / size } : { x: 0, y: 0 };
}
