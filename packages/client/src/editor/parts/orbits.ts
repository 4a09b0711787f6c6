// Where things will go, found by running the game's own rules.
import type { Hole } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import { orbiterAt } from "@oneball/shared/match/poses";
import type { World } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND, type Vec } from "@oneball/shared/motion/exact";
import { startOrbit, stepDrone } from "@oneball/shared/obstacles/orbiters";
import { worldOn } from "@oneball/shared/solver/solve";

const PATH_TICKS = 20 * TICKS_PER_SECOND;

const starts = new WeakMap<Hole, World>();

/** Shared, so it must not be stepped. Its orbiters stand at their starting angles in tick 1. */
export function startOf(hole: Hole): World {
  const world = starts.get(hole) ?? worldOn(hole);
  starts.set(hole, world);
  return world;
}

/** An orbiter's way through its first 20 seconds, or until it starts again. */
export function orbitPath(hole: Hole, index: number): Vec[] {
  const orbiter = hole.orbiters[index];
  if (orbiter?.kind === "centred") {
    return Array.from({ length: PATH_TICKS / 2 }, (_, step) => orbiterAt(startOf(hole), index, 1 + 2 * step));
  }
  if (orbiter?.kind !== "steered") return [];

  const orbit = startOrbit(orbiter, 0);
  const path: Vec[] = [];
  do path.push({ x: orbit.x, y: orbit.y });
  while (path.length < PATH_TICKS && stepDrone(orbit, orbiter, path.length, layoutOf(hole).bounds));
  return path;
}
