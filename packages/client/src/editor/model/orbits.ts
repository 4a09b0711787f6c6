// Where things will go, found by running the game's own rules.
import type { Corner, Hole } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import { orbiterAt, stepOrbiters } from "@oneball/shared/match/orbiters";
import type { World } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND, type Vec } from "@oneball/shared/motion/exact";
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

  const world = {
    ...startOf(hole),
    orbits: startOf(hole)
      .orbits.slice(index, index + 1)
      .map((orbit) => ({ ...orbit })),
  };
  // A drone knows only the outline's box, and the rest would be laid out again for each one.
  const { minX, minY, maxX, maxY } = layoutOf(hole).bounds;
  const outline: Corner[] = [
    [minX, minY],
    [maxX, maxY],
  ];
  const alone = { ...hole, outline, orbiters: [orbiter], walls: [], surfaces: [], bumpers: [], gates: [] };
  const path: Vec[] = [];
  while (world.tick < PATH_TICKS && world.orbits[0]?.bornTick === 0) {
    path.push({ x: world.orbits[0].x, y: world.orbits[0].y });
    world.tick++;
    stepOrbiters(world, alone);
  }
  return path;
}
