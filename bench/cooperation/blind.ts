import type { Hole } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import { step } from "@oneball/shared/match/step";
import { cloneWorld, type World } from "@oneball/shared/match/world";
import { dropOrientation, FULL_FORCE } from "@oneball/shared/motion/ball";
import { holdPlatesDown } from "@oneball/shared/obstacles/gates";
import { worldOn } from "@oneball/shared/solver/solve";

/** Ticks before the putt, to meet the orbiters in different places. */
const WAITS = [0, 41, 97, 150, 233];

/** Every gate stands open, so that a gate is not what saves the hole. */
function waitAtTee(hole: Hole, wait: number): World {
  const world = worldOn(hole);
  dropOrientation(world.ball);
  for (const gate of layoutOf(hole).gates) holdPlatesDown(world, gate);
  step(world, [{ type: "join", seat: 0, bot: false }]);
  while (world.tick < wait) step(world, []);
  return world;
}

function sinks(start: World, radians: number): boolean {
  const world = cloneWorld(start);
  step(world, [{ type: "roll", seat: 0, x: Math.cos(radians), y: Math.sin(radians), force: FULL_FORCE }]);
  while (world.phase === "rolling") step(world, []);
  return world.phase === "sunk";
}

/** The share of full-power putts from the tee that drop: within 2 degrees of the cup, and at every degree. */
export function blindAces(hole: Hole): { atCup: number; anywhere: number } {
  const toCup = Math.atan2(hole.cup[1] - hole.tee[1], hole.cup[0] - hole.tee[0]);
  const share = (degrees: number[], waits: number[]): number => {
    const starts = waits.map((wait) => waitAtTee(hole, wait));
    const putts = degrees.flatMap((off) =>
      starts.map((start) => sinks(start, toCup + (off * Math.PI) / 180)),
    );
    return putts.filter(Boolean).length / putts.length;
  };
  return {
    atCup: share([-2, -1, 0, 1, 2], WAITS),
    anywhere: share(
      Array.from({ length: 360 }, (_, degrees) => degrees),
      [0],
    ),
  };
}
