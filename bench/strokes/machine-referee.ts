// Watches for a ball that a machine lets down: dropped from a deck, or passed by a flipper.
import { inLane, pointIn } from "@oneball/shared/geometry/lanes";
import { distanceTo, segment, toVec } from "@oneball/shared/geometry/shapes";
import type { GameEvent } from "@oneball/shared/match/events";
import { holeOf, type World } from "@oneball/shared/match/world";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import { spanOf } from "@oneball/shared/obstacles/drawbridges";
import { cableOf, deckAt } from "@oneball/shared/obstacles/ferries";
import { tipOf } from "@oneball/shared/obstacles/flippers";

/** A drawbridge that is raised further than this holds no ball. */
const STEEPEST_DEGREES = 10;

export function isOnDeck(world: World, spot: Vec): boolean {
  const { drawbridges, ferries } = holeOf(world);
  return (
    drawbridges.some(
      (bridge, index) =>
        (world.bridges[index]?.degrees ?? 90) <= STEEPEST_DEGREES && inLane(spanOf(bridge), spot),
    ) ||
    ferries.some((ferry, index) => inLane(deckAt(cableOf(ferry), world.crossings[index]?.along ?? 0), spot))
  );
}

/** Call the result after each step, with that step's events. It names the first fault. */
export function createMachineReferee(world: World): (events: GameEvent[]) => string | undefined {
  const { drawbridges, ferries, flippers } = holeOf(world);
  const { ball } = world;
  let sides: number[] = [];

  const isWellAboard = (): boolean =>
    drawbridges.some((bridge, index) => world.bridges[index]?.laden && inLane(spanOf(bridge), ball)) ||
    ferries.some(
      (ferry, index) =>
        distance(pointIn(cableOf(ferry), world.crossings[index]?.along ?? 0), ball) < ferry.size / 4,
    );

  /** Which side of each bat the ball is on, or 0 if it is not close beside it. */
  const sidesNow = (): number[] =>
    flippers.map((flipper, index) => {
      const [pivot, tip] = [toVec(flipper.at), tipOf(flipper, world.swings[index] ?? 0)];
      const across =
        ((tip.x - pivot.x) * (ball.y - pivot.y) - (tip.y - pivot.y) * (ball.x - pivot.x)) / flipper.length;
      const far = distanceTo(segment(pivot, tip), ball.x, ball.y);
      return far < 6 && far - Math.abs(across) < 1e-6 ? Math.sign(across) : 0;
    });

  return (events) => {
    const before = sides;
    const isOnGreen = world.phase === "rolling" && world.hiddenTicks === 0 && !ball.flying;
    sides = isOnGreen ? sidesNow() : [];
    if (sides.some((side, index) => side * (before[index] ?? 0) < 0)) return "through a flipper";
    return events.some(({ kind }) => kind === "splash") && isWellAboard() ? "dropped from a deck" : undefined;
  };
}
