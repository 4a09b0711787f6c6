import type { Hole, Orbiter } from "../course/format.ts";
import { WALL_RADIUS } from "../course/layout.ts";
import { inPolygon, segment, shareAlong } from "../geometry/shapes.ts";
import type { Capsule } from "../geometry/sweep.ts";
import { BALL_RADIUS, MAX_SPEED } from "../motion/ball.ts";
import { distance, length, type Vec } from "../motion/exact.ts";
import { cubeCorners } from "./cube.ts";
import { bladeTip, orbiterAt } from "./orbiters.ts";
import { type Cube, NOBODY, type Orbit, type World } from "./world.ts";

/** A moving obstacle at the start of a tick. Within the tick it slides as its point nearest the ball does. */
export interface Mover extends Capsule {
  vx: number;
  vy: number;
  /** Who steers it. */
  seat: number;
}

/** What had moved before this tick, and cannot be worked out from the tick alone. */
export interface Before {
  orbits: Vec[];
  cube: Cube;
}

/** A mover this far into the ball has overtaken it, or was above it when it was struck. It passes over. */
const OVERTAKEN = 1;

/** The movers that could touch the ball in this tick. */
export function moversNear(world: World, hole: Hole, before: Before): Mover[] {
  const { ball, tick } = world;
  const movers: Mover[] = [];
  if (hole.orbiters.length === 0 && !hole.cube) return movers;
  const inReach = (at: Vec, size: number): boolean => distance(at, ball) < size + BALL_RADIUS + 2 * MAX_SPEED;

  function add(a: Vec, b: Vec, nextA: Vec, nextB: Vec, radius: number, seat = NOBODY): void {
    const line = segment(a, b);
    const share = shareAlong(line, ball.x, ball.y);
    const x = a.x + (b.x - a.x) * share;
    const y = a.y + (b.y - a.y) * share;
    const vx = nextA.x + (nextB.x - nextA.x) * share - x;
    const vy = nextA.y + (nextB.y - nextA.y) * share - y;
    const gap = length(ball.x - x, ball.y - y) - radius - BALL_RADIUS;
    if (gap < -OVERTAKEN || gap > MAX_SPEED + length(vx, vy)) return;
    movers.push({ ax: a.x, ay: a.y, bx: b.x, by: b.y, radius, vx, vy, seat });
  }

  for (let index = 0; index < hole.orbiters.length; index++) {
    const orbiter = hole.orbiters[index] as Orbiter;
    const orbit = world.orbits[index] as Orbit;
    if (orbiter.kind === "windmill") {
      if (!inReach(orbit, orbit.radius + WALL_RADIUS)) continue;
      for (let blade = 0; blade < orbiter.blades; blade++) {
        const tip = (at: number): Vec => bladeTip(orbit, blade, orbiter.blades, at);
        add(orbit, tip(tick - 1), orbit, tip(tick), WALL_RADIUS);
      }
    } else if (orbiter.kind === "centred" || orbit.bornTick < tick) {
      const from =
        orbiter.kind === "centred" ? orbiterAt(world, index, tick - 1) : (before.orbits[index] as Vec);
      const to = orbiterAt(world, index, tick);
      add(from, from, to, to, orbiter.size);
    }
  }

  if (hole.cube && inReach(world.cube, hole.cube.size)) {
    const from = cubeCorners(before.cube, hole.cube.size);
    const to = cubeCorners(world.cube, hole.cube.size);
    // A cube that has overtaken the ball lets it out again.
    if (inPolygon(from, ball.x, ball.y)) return movers;
    for (let a = 0; a < 4; a++) {
      const b = (a + 1) % 4;
      add(from[a] as Vec, from[b] as Vec, to[a] as Vec, to[b] as Vec, 0, world.cube.holder);
    }
  }
  return movers;
}

export function rememberMovers({ orbits, cube }: World): Before {
  // Steering replaces the cube's object, so the old one can be kept as it is.
  return { orbits: orbits.map(({ x, y }) => ({ x, y })), cube };
}
