import { orbiterAt } from "@oneball/shared/match/poses";
import type { World } from "@oneball/shared/match/world";
import { clamp, type Vec } from "@oneball/shared/motion/exact";
import { stepSteered } from "@oneball/shared/motion/orbit";
import { type Orbit, type Orbiter, startOrbit } from "@oneball/shared/obstacles/orbiters";
import type { Colour } from "../colours.ts";
import type { FrameContext } from "../play/frame-context.ts";

/** Long enough to show a whole figure. */
const TRAIL_TICKS = 240;

/** An orbiter's place at each tick up to `tick`, and the figures that it started with. */
interface Trail {
  key: string;
  drone: Orbit;
  tick: number;
  points: Vec[];
}

const known = new WeakMap<Orbiter, Trail>();

/** Frames miss ticks and blend them, which would cut a polygon's corners. So the laws retrace each tick. */
function extend(world: World, orbiter: Orbiter, index: number, old?: Trail): Trail {
  const { bornTick, degreesPerTick, radius, speed } = world.orbits[index] as Orbit;
  const key = `${bornTick} ${degreesPerTick} ${radius} ${speed}`;
  const now = Math.floor(world.tick);
  const trail =
    old?.key === key && old.tick <= now
      ? old
      : { key, drone: startOrbit(orbiter, bornTick, world.settings), tick: bornTick, points: [] };
  if (orbiter.kind !== "steered") trail.tick = Math.max(trail.tick, now - TRAIL_TICKS);
  for (; trail.tick < now; trail.tick++) {
    if (orbiter.kind === "steered") stepSteered(trail.drone, trail.tick - bornTick);
    const { x, y } = orbiter.kind === "steered" ? trail.drone : orbiterAt(world, index, trail.tick + 1);
    if (trail.points.push({ x, y }) > TRAIL_TICKS) trail.points.shift();
  }
  return trail;
}

/** On the practice green, trails tell the two kinds of orbit apart. */
export function drawTrail(
  { world, ground, pixel }: FrameContext,
  orbiter: Orbiter,
  index: number,
  colour: Colour,
): void {
  const trail = extend(world, orbiter, index, known.get(orbiter));
  known.set(orbiter, trail);
  const { points, drone, tick } = trail;
  // A gentle curve needs only some of its points.
  const stride = clamp(Math.floor(14 / Math.abs(drone.degreesPerTick)), 1, 4);
  let to = orbiterAt(world, index, world.tick);
  for (let age = tick % stride; age < points.length; age += stride) {
    const from = points[points.length - 1 - age] as Vec;
    const fresh = Math.min(1, 2.5 * (1 - age / TRAIL_TICKS));
    ground.line(from, to, Math.max(0.9, 1.6 * pixel) * fresh, colour, fresh);
    to = from;
  }
}
