import { toVec } from "../geometry/shapes.ts";
import { distance } from "../motion/exact.ts";
import type { Problem } from "../obstacles/causes.ts";
import { nearestCup } from "../obstacles/extra-cups.ts";
import { obstaclesOn } from "../obstacles/table.ts";
import { createChecker } from "./checker.ts";
import type { Hole } from "./format.ts";
import { CUP_RADIUS } from "./layout.ts";
import { checkWires } from "./wires.ts";

/** What makes a hole unplayable. It must be within the limits. */
export function errorsOf(hole: Hole): Problem[] {
  const errors: Problem[] = [];
  const { add, whyNotAt } = createChecker(hole, errors);
  add(whyNotAt(hole.tee), hole.tee, "tee");
  add(whyNotAt(hole.cup), hole.cup, "cup");
  const tee = toVec(hole.tee);
  add(distance(tee, toVec(nearestCup(hole, tee))) < CUP_RADIUS && "teeInCup", hole.tee, "tee");
  for (const kind of obstaclesOn(hole)) {
    const checker = createChecker(hole, errors, kind.field);
    checkWires(hole, kind.field, checker);
    kind.errors?.(hole, checker);
  }
  const stray = hole.openEdges.findIndex((edge) => edge >= hole.outline.length);
  add(stray >= 0 && "noEdge", hole.tee, "openEdges", stray);
  return errors;
}
