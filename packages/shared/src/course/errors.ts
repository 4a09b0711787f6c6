import { near } from "../geometry/grid.ts";
import { distanceTo, inPolygon, toVec } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { distance } from "../motion/exact.ts";
import type { Hole, Point } from "./format.ts";
import { surfaceAt } from "./ground.ts";
import { CUP_RADIUS, type Layout, layoutOf, onCourse } from "./layout.ts";
import type { Problem } from "./problems.ts";

/** Why a ball could not stand here. */
export function whyNotAt(layout: Layout, [x, y]: Point): Problem["cause"] | undefined {
  if (near(layout.solidGrid, x, y).some((solid) => distanceTo(solid, x, y) < solid.radius + BALL_RADIUS))
    return "inWall";
  if (!onCourse(layout, x, y)) return inPolygon(layout.outline, x, y) ? "inWall" : "offGreen";
  return surfaceAt(layout, x, y) === "water" ? "inWater" : undefined;
}

/** What makes a hole unplayable. It must be within the limits. */
export function errorsOf(hole: Hole): Problem[] {
  const layout = layoutOf(hole);
  const faults: Problem[] = [];
  function add(cause: Problem["cause"] | false | undefined, at: Point, ...path: Problem["path"]): void {
    if (cause) faults.push({ cause, path, at: toVec(at) });
  }

  add(whyNotAt(layout, hole.tee), hole.tee, "tee");
  add(whyNotAt(layout, hole.cup), hole.cup, "cup");
  add(distance(toVec(hole.tee), toVec(hole.cup)) < CUP_RADIUS && "teeInCup", hole.tee, "tee");
  for (const [index, { to }] of hole.tunnels.entries()) add(whyNotAt(layout, to), to, "tunnels", index, "to");

  const ids = new Set<string>();
  for (const [index, { id, at }] of hole.plates.entries()) {
    add(ids.has(id) && "repeatedPlate", at, "plates", index, "id");
    ids.add(id);
  }
  for (const [index, { from, to, plates }] of hole.gates.entries()) {
    const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    add(plates.length === 0 && "noPlate", middle, "gates", index, "plates");
    for (const [at, id] of plates.entries())
      add(!ids.has(id) && "unknownPlate", middle, "gates", index, "plates", at);
  }

  for (const [index, orbiter] of hole.orbiters.entries()) {
    if (orbiter.kind !== "centred" || orbiter.parent === undefined) continue;
    const found = orbiter.parent < index && hole.orbiters[orbiter.parent]?.kind === "centred";
    add(!found && "noParent", orbiter.at, "orbiters", index, "parent");
  }
  const stray = hole.openEdges.findIndex((edge) => edge >= hole.outline.length);
  add(stray >= 0 && "noEdge", hole.tee, "openEdges", stray);
  return faults;
}
