import type { Hole } from "../course/format.ts";
import { layoutOf } from "../course/layout.ts";
import { toVec } from "../geometry/shapes.ts";
import type { Vec } from "../motion/exact.ts";

/** A place on a plate for one puck. */
export interface PlatePosition extends Vec {
  plate: Hole["plates"][number];
}

/** Every position that it takes to hold these plates down. */
export function positionsOn(hole: Hole, plates: number[]): PlatePosition[] {
  return [...new Set(plates)].flatMap((index) => {
    const plate = hole.plates[index];
    if (!plate) return [];
    const { x, y } = toVec(plate.at);
    const offsets = plate.pucks === 1 ? [0] : [-plate.radius / 3, plate.radius / 3];
    return offsets.map((offset) => ({ x: x + offset, y, plate }));
  });
}

/** Every position that it takes to open these gates, in their order. */
export function platePositionsFor(hole: Hole, gates: readonly number[]): PlatePosition[] {
  return positionsOn(
    hole,
    gates.flatMap((gate) => layoutOf(hole).gates[gate]?.plates ?? []),
  );
}
