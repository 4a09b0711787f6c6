import type { Hole } from "../course/format.ts";
import { isInCliff, layoutOf } from "../course/layout.ts";
import { type Grid, near, touchesAny } from "../geometry/grid.ts";
import { crosses, distanceTo, type Segment, segment, toVec } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { direction, distance, type Vec } from "../motion/exact.ts";
import { nearestCup } from "../obstacles/extra-cups.ts";
import { crossesWater } from "../obstacles/surfaces.ts";
import { TUNNEL_RADIUS } from "../obstacles/tunnels.ts";
import { overCup } from "./cup.ts";
import type { World } from "./world.ts";

/** The search goes out in strides of this many centimetres, to past the longest blade. */
const STRIDE = 2;
const REACH = 120;
const SPOKES = Array.from({ length: 24 }, (_, index) => direction(index * 15));

/** Where a ball may not be left, such as in a windmill's sweep, in a gateway or under the cube. */
export function isObstructed(world: World, hole: Hole, spot: Vec): boolean {
  const layout = layoutOf(hole);
  const { barriers, rules } = layout;
  return (
    isInCliff(layout, spot) ||
    barriers.some(
      (barrier) =>
        distanceTo(barrier, spot.x, spot.y) < barrier.radius + BALL_RADIUS - 0.01 && !barrier.isGone?.(world),
    ) ||
    rules.obstructs.some((obstructs) => obstructs(world, spot))
  );
}

function isClear(world: World, hole: Hole, spot: Vec): boolean {
  return (
    !isObstructed(world, hole, spot) &&
    !overCup(nearestCup(hole, spot), spot) &&
    !touchesAny(layoutOf(hole).solidGrid, spot, BALL_RADIUS) &&
    hole.tunnels.every(({ from }) => distance(toVec(from), spot) > TUNNEL_RADIUS)
  );
}

/** The first free spot in this direction and within this reach. A wall, a barrier, a cliff, an edge or water ends the search. */
function freeSpotAlong(world: World, hole: Hole, from: Vec, spoke: Vec, reach: number): Vec | undefined {
  const layout = layoutOf(hole);
  const grids: Grid<Segment>[] = [layout.solidGrid, layout.brinkGrid, layout.cliffGrid];
  const spotAt = (far: number): Vec => ({ x: from.x + spoke.x * far, y: from.y + spoke.y * far });
  const barriers = layout.barriers.filter(
    (barrier) => crosses(segment(from, spotAt(reach)), barrier) && !barrier.isGone?.(world),
  );
  for (let far = STRIDE; far < reach; far += STRIDE) {
    const spot = spotAt(far);
    const path = segment(from, spot);
    const blocks = (line: Segment): boolean => crosses(path, line);
    if (grids.some((grid) => near(grid, spot.x, spot.y).some(blocks)) || barriers.some(blocks))
      return undefined;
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
