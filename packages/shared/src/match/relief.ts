import type { Hole } from "../course/format.ts";
import { near } from "../course/grid.ts";
import { surfaceAt } from "../course/ground.ts";
import { layoutOf, onCourse, TUNNEL_RADIUS, WALL_RADIUS } from "../course/layout.ts";
import { crosses, distanceTo, type Segment, segment, toVec } from "../course/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { direction, distance, type Vec } from "../motion/exact.ts";
import { underCube } from "./cube.ts";
import { overCup } from "./cup.ts";
import type { World } from "./world.ts";

/** The search goes out in rings this far apart, in centimetres, to past the longest blade. */
const RING = 2;
const RINGS = 60;
const SPOKES = Array.from({ length: 24 }, (_, index) => direction(index * 15));

/** Where a ball may not be left: in a windmill's sweep, in a gateway or under the cube. Round orbiters hop over it. */
export function isObstructed(world: World, hole: Hole, spot: Vec): boolean {
  const clearance = WALL_RADIUS + BALL_RADIUS;
  return (
    world.orbits.some(
      (orbit) => orbit.kind === "windmill" && distance(orbit, spot) < orbit.radius + clearance,
    ) ||
    layoutOf(hole).gates.some((gate) => distanceTo(gate, spot.x, spot.y) < clearance - 0.01) ||
    (!!hole.cube && underCube(world.cube, hole.cube.size - 0.02, spot))
  );
}

function isFree(world: World, hole: Hole, spot: Vec): boolean {
  const layout = layoutOf(hole);
  const { x, y } = spot;
  return (
    !isObstructed(world, hole, spot) &&
    !overCup(hole.cup, spot) &&
    near(layout.solidGrid, x, y).every((solid) => distanceTo(solid, x, y) >= solid.radius + BALL_RADIUS) &&
    hole.tunnels.every(({ from }) => distance(toVec(from), spot) > TUNNEL_RADIUS) &&
    surfaceAt(layout, x, y) !== "water" &&
    onCourse(layout, x, y)
  );
}

/** The nearest free spot that is not across a wall or a gate, if there is one. */
export function nearestFreeSpot(world: World, hole: Hole, from: Vec): Vec | undefined {
  const layout = layoutOf(hole);
  let spokes = SPOKES;
  for (let ring = 1; ring <= RINGS; ring++) {
    const along = (spoke: Vec): Vec => ({
      x: from.x + spoke.x * ring * RING,
      y: from.y + spoke.y * ring * RING,
    });
    spokes = spokes.filter((spoke) => {
      const spot = along(spoke);
      const path = segment(from, spot);
      const blocks = (line: Segment): boolean => crosses(path, line);
      return !near(layout.solidGrid, spot.x, spot.y).some(blocks) && !layout.gates.some(blocks);
    });
    const spot = spokes.map(along).find((spot) => isFree(world, hole, spot));
    if (spot) return spot;
  }
  return undefined;
}
