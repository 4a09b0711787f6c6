import type { Hole } from "../course/format.ts";
import { layoutOf, type Solid, TUNNEL_RADIUS, WALL_RADIUS } from "../course/layout.ts";
import { crossesWater } from "../course/stretches.ts";
import { near } from "../geometry/grid.ts";
import { crosses, distanceTo, type Segment, segment, toVec } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { direction, distance, type Vec } from "../motion/exact.ts";
import { underCube } from "./cube.ts";
import { overCup } from "./cup.ts";
import type { World } from "./world.ts";

/** The search goes out in strides of this many centimetres, to past the longest blade. */
const STRIDE = 2;
const REACH = 120;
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

function isClear(world: World, hole: Hole, spot: Vec): boolean {
  const { x, y } = spot;
  const touches = (solid: Solid): boolean => distanceTo(solid, x, y) < solid.radius + BALL_RADIUS;
  return (
    !isObstructed(world, hole, spot) &&
    !overCup(hole.cup, spot) &&
    !near(layoutOf(hole).solidGrid, x, y).some(touches) &&
    hole.tunnels.every(({ from }) => distance(toVec(from), spot) > TUNNEL_RADIUS)
  );
}

/** The first free spot in this direction and within this reach. A wall, a gate, an edge or water ends the search. */
function freeSpotAlong(world: World, hole: Hole, from: Vec, spoke: Vec, reach: number): Vec | undefined {
  const layout = layoutOf(hole);
  const spotAt = (far: number): Vec => ({ x: from.x + spoke.x * far, y: from.y + spoke.y * far });
  const gates = layout.gates.filter((gate) => crosses(segment(from, spotAt(reach)), gate));
  for (let far = STRIDE; far < reach; far += STRIDE) {
    const spot = spotAt(far);
    const path = segment(from, spot);
    const blocks = (line: Segment): boolean => crosses(path, line);
    const lines = [near(layout.solidGrid, spot.x, spot.y), near(layout.brinkGrid, spot.x, spot.y), gates];
    if (lines.some((list) => list.some(blocks))) return undefined;
    if (isClear(world, hole, spot)) return crossesWater(layout, path) ? undefined : spot;
  }
  return undefined;
}

/** The nearest spot where the ball may be left and that it could have rolled to, if there is one. */
export function nearestFreeSpot(world: World, hole: Hole, from: Vec): Vec | undefined {
  let nearest: Vec | undefined;
  for (const spoke of SPOKES) {
    const reach = nearest ? distance(from, nearest) - STRIDE / 2 : REACH;
    nearest = freeSpotAlong(world, hole, from, spoke, reach) ?? nearest;
  }
  return nearest;
}
