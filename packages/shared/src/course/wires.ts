// What is the same for every part that is worked from plates.
import type { Point } from "../geometry/shapes.ts";
import type { Checker } from "../obstacles/checks.ts";
import { WIRED_FIELDS } from "../obstacles/plates.ts";
import type { ObstacleField } from "../obstacles/table.ts";
import type { Hole } from "./format.ts";

/** The parts in this field, each with the spot that marks it, or none if the kind has no wires. */
export function wiredParts(hole: Hole, field: ObstacleField): { at: Point; plates: string[] }[] {
  if (field === "gates")
    return hole.gates.map(({ from, to, plates }) => ({
      at: [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2],
      plates,
    }));
  const wired = WIRED_FIELDS.find((each) => each === field);
  return wired
    ? hole[wired].map((part) => ({ at: "at" in part ? part.at : part.from, plates: part.plates }))
    : [];
}

export function checkWires(hole: Hole, field: ObstacleField, { add }: Checker): void {
  const ids = new Set(hole.plates.map(({ id }) => id));
  for (const [index, { at, plates }] of wiredParts(hole, field).entries()) {
    add(plates.length === 0 && (field === "gates" ? "noPlate" : "noControl"), at, index, "plates");
    for (const [wire, id] of plates.entries()) add(!ids.has(id) && "unknownPlate", at, index, "plates", wire);
  }
}
