// A plate that is off the green stands on a pedestal, which a theme's ground and props keep clear of.
import type { Hole } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import { inPolygon, type Segment, segment, segmentEnds } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";

export type Pedestal = Vec & { radius: number };

export function pedestalsOf(hole: Hole): Pedestal[] {
  const { outline } = layoutOf(hole);
  return hole.plates
    .filter(({ at }) => !inPolygon(outline, ...at))
    .map(({ at: [x, y], radius }) => ({ x, y, radius: radius + 3 }));
}

/** Lines across each pedestal, whose ends lie round its rim. */
export function pedestalLines(hole: Hole): Segment[] {
  return pedestalsOf(hole).flatMap(({ x, y, radius }) =>
    [0, 1, 2, 3, 4, 5].map((line) => {
      const [dx, dy] = [radius * Math.cos((line * Math.PI) / 6), radius * Math.sin((line * Math.PI) / 6)];
      return segment({ x: x - dx, y: y - dy }, { x: x + dx, y: y + dy });
    }),
  );
}

/** The outline, and the rims of the pedestals. */
export function footprintOf(hole: Hole): Vec[] {
  return [...layoutOf(hole).outline, ...pedestalLines(hole).flatMap(segmentEnds)];
}
