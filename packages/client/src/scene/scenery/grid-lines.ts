import type { Hole } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import { regionOf } from "@oneball/shared/geometry/region";
import { SHORTEST_RAMP } from "@oneball/shared/obstacles/slopes";

/** Centimetres. */
const FINEST = 3;

/** Where the green's mesh is cut along one axis. It is finer across a slope's shape, whose bank can be narrow. */
export function gridLines(hole: Hole, axis: "X" | "Y", mostCells: number): number[] {
  const [min, max] = [`min${axis}`, `max${axis}`] as const;
  const { [min]: first, [max]: last } = layoutOf(hole).bounds;
  const cells = hole.slopes.length ? Math.min(mostCells, Math.ceil((last - first) / FINEST) + 1) : 1;
  const size = (last - first) / cells;
  const lines = [first];
  for (let cell = 0; cell < cells; cell++) {
    const from = first + cell * size;
    const hasBank = hole.slopes.some(({ shape, fade = SHORTEST_RAMP }) => {
      const region = shape && regionOf(shape);
      return region && from + size > region[min] - fade / 2 && from < region[max] + fade / 2;
    });
    const parts = hasBank ? Math.min(3, Math.ceil(size / FINEST)) : 1;
    for (let part = 1; part <= parts; part++) lines.push(from + (size * part) / parts);
  }
  return lines;
}
