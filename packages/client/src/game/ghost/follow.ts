import type { World } from "@oneball/shared/match/world";
import { clamp } from "@oneball/shared/motion/exact";
import type { Key } from "@oneball/shared/replay/format";
import type { GhostHole } from "./format.ts";

/** How much faster a ghost finishes a stroke once the team has taken its next. */
const CATCH_UP = 3;

/** The ticks of the path between which its stroke of this number lies. */
export function strokeSpan({ starts, path }: GhostHole, stroke: number): [from: number, to: number] {
  const [end] = path.at(-1) as Key;
  return [stroke > 0 ? (starts[stroke - 1] ?? end) : 0, starts[stroke] ?? end];
}

/**
 * Call the result in each frame for the tick of the path to draw. A ghost takes each stroke when the team
 * takes its stroke of that number, and then waits, so the time spent aiming plays no part.
 */
export function followStrokes(
  hole: GhostHole,
): (world: Pick<World, "tick" | "phase" | "phaseTick" | "strokes">) => number {
  let last: { tick: number; at: number } | undefined;
  return ({ tick, phase, phaseTick, strokes }) => {
    const [from, to] = strokeSpan(hole, strokes);
    // Where it is for someone who has just come.
    const due = phase === "rolling" ? from + tick - phaseTick : to;
    const at = last ? last.at + Math.max(0, tick - last.tick) * (last.at < from ? CATCH_UP : 1) : due;
    last = { tick, at: clamp(at, 0, to) };
    return last.at;
  };
}
