// A ball spends two thirds of a stroke on its last quarter. A bot does not step through that where only
// friction is left to act: it works out where the ball will stop.

import type { Hole } from "../course/format.ts";
import { CUP_RADIUS, layoutOf } from "../course/layout.ts";
import { touchesAny } from "../geometry/grid.ts";
import { toVec } from "../geometry/shapes.ts";
import { isObstructed } from "../match/relief.ts";
import type { World } from "../match/world.ts";
import { BALL_RADIUS, REST_SPEED } from "../motion/ball.ts";
import { distance, length, type Vec } from "../motion/exact.ts";
import { nearestCup } from "../obstacles/extra-cups.ts";
import { frictionOn, surfaceAt } from "../obstacles/surfaces.ts";
import type { Route } from "../solver/route.ts";
import { rollOut } from "../solver/simulate.ts";
import { type Task, weightOf } from "../solver/task.ts";

/** The longest run that is worked out, in centimetres. It does not see orbiters, so among those it is shorter. */
const LONGEST_RUN = 70;
const LONGEST_RUN_AMONG_ORBITERS = 25;
/** Between the spots that are looked at, in centimetres: less than the ball is wide. */
const STRIDE = 4;
/** After something is found in the way, the next look waits until the ball is this many ticks past it. */
const RETRY_TICKS = 6;

function isOpen(world: World, hole: Hole, spot: Vec): boolean {
  const { solidGrid, brinkGrid, cliffGrid, rules } = layoutOf(hole);
  return (
    ![solidGrid, brinkGrid, cliffGrid].some((grid) => touchesAny(grid, spot, BALL_RADIUS)) &&
    distance(spot, toVec(nearestCup(hole, spot))) > CUP_RADIUS + 1 &&
    !rules.disturbs.some((disturbs) => disturbs(spot)) &&
    !isObstructed(world, hole, spot)
  );
}

/** As `rollOut` in under half the steps, unless an orbiter meets the slow ball. The world is left mid-stroke. */
export function* estimate(world: World, route: Route): Task<number> {
  const { hole } = route;
  const layout = layoutOf(hole);
  const longest = hole.orbiters.length > 0 ? LONGEST_RUN_AMONG_ORBITERS : LONGEST_RUN;
  let [lookTick, looks] = [0, 0];

  function restingPlace(): Vec | undefined {
    if (world.tick < lookTick || world.hiddenTicks > 0 || world.ball.flying) return undefined;
    const { x, y, vx, vy } = world.ball;
    const speed = length(vx, vy);
    const surface = surfaceAt(layout, x, y);
    const run = (speed - REST_SPEED) * (1 / frictionOn(surface) - 1);
    lookTick = world.tick + RETRY_TICKS;
    if (run > longest || run <= 0) return undefined;

    const strides = Math.ceil(run / STRIDE);
    for (let stride = 0; ; stride++) {
      const ticks = (run * stride) / strides / speed;
      const spot = { x: x + vx * ticks, y: y + vy * ticks };
      looks++;
      if (surfaceAt(layout, spot.x, spot.y) !== surface || !isOpen(world, hole, spot)) {
        lookTick += ticks;
        return undefined;
      }
      if (stride === strides) return spot;
    }
  }

  const cost = yield* rollOut(world, route, restingPlace);
  yield Math.ceil(looks / 2) * weightOf(hole);
  return cost;
}
