import type { Vec } from "@oneball/shared/motion/exact";
import { between, towards } from "../play/frame-context.ts";
import { furthest } from "./plots.ts";
import { edgesOf, lengthOf, spaced } from "./spacing.ts";

/** A closed way round a hole, in even steps. */
export interface Circuit {
  points: Vec[];
  /** Centimetres from each point to the next. */
  step: number;
}

const DIRECTIONS = 72;

/** It keeps `margin` outside the convex hull of the outline. A huge hole gets longer steps. */
export function circuitRound(outline: Vec[], margin: number, shortestStep: number): Circuit {
  const hull = Array.from({ length: DIRECTIONS + 1 }, (_, index): Vec => {
    const angle = (2 * Math.PI * (index % DIRECTIONS)) / DIRECTIONS;
    const way = { x: Math.cos(angle), y: Math.sin(angle) };
    return towards(furthest(outline, way), way, margin);
  });
  const edges = edgesOf(hull);
  const count = Math.min(400, Math.floor(lengthOf(edges) / shortestStep));
  const step = lengthOf(edges) / count;
  return { points: [...spaced(edges, step, 0)].slice(0, count).map(({ at }) => at), step };
}

/** The place and heading of something of this length, so many centimetres along. */
export function placeOn(
  { points, step }: Circuit,
  along: number,
  length: number,
): { at: Vec; angle: number } {
  function pointAt(centimetres: number): Vec {
    const steps = centimetres / step;
    const nth = (index: number): Vec => points.at(index % points.length) as Vec;
    return between(nth(Math.floor(steps)), nth(Math.floor(steps) + 1), steps - Math.floor(steps));
  }
  const [tail, nose] = [pointAt(along - length / 2), pointAt(along + length / 2)];
  return { at: between(tail, nose, 0.5), angle: Math.atan2(nose.y - tail.y, nose.x - tail.x) };
}
