import { clamp, distance, length, type Vec } from "@oneball/shared/motion/exact";
import type { Stage } from "../scene/stage-types.ts";

export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** All in CSS pixels. A finger cannot reach the very edge of a screen. */
const EDGE_MARGIN = 10;
const SHORTEST_REACH = 20;
/** Within this share of the reach, letting go cancels. */
export const DEAD_SHARE = 0.1;

/** How far a drag has to go for full power. It shrinks where the window ends sooner. */
export function reachOf(from: Vec, to: Vec, { left, top, right, bottom }: Edges): number {
  const usual = clamp(0.45 * Math.min(right - left, bottom - top), 120, 240);
  function toEdge(start: number, end: number, low: number, high: number): number {
    const edge = end < start ? low + EDGE_MARGIN : high - EDGE_MARGIN;
    return end === start ? Infinity : ((edge - start) / (end - start)) * distance(from, to);
  }
  const room = Math.min(toEdge(from.x, to.x, left, right), toEdge(from.y, to.y, top, bottom));
  return clamp(room, SHORTEST_REACH, usual);
}

/** From 0 to 1. */
export function powerOf(from: Vec, to: Vec, edges: Edges): number {
  const share = distance(from, to) / reachOf(from, to, edges);
  return clamp((share - DEAD_SHARE) / (1 - DEAD_SHARE), 0, 1);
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
