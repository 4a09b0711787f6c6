// A team's two ways out of a place that it cannot putt from.

import { layoutOf } from "../course/layout.ts";
import { toVec } from "../geometry/shapes.ts";
import { distance, type Vec } from "../motion/exact.ts";
import { type GameEvents, report } from "./events.ts";
import { standBall } from "./ground.ts";
import type { TakeBackTo } from "./inputs.ts";
import { rulesOf } from "./modes/table.ts";
import { dropAim, markActive } from "./players.ts";
import { isObstructed, nearestFreeSpot } from "./relief.ts";
import { haltBall } from "./round.ts";
import { addStroke, closeHole, strokeLimit } from "./scoring.ts";
import { mayPutt, TURN_SECONDS } from "./turns.ts";
import { enterPhase, holeOf, type Player, type World } from "./world.ts";

/** Centimetres. A ball that is nearer than this to a spot is there already. */
const SAME_SPOT = 0.5;

/** Where this player can take the ball back to now, clear of any windmill, gate or cube. */
function takeBackSpot(world: World, seat: number, to: TakeBackTo): Vec | undefined {
  if (world.phase !== "aiming" || !mayPutt(world, seat)) return undefined;
  // The penalty would be the hole's last stroke, and leave none to putt with.
  if (world.strokes + 1 >= strokeLimit(world)) return undefined;
  const hole = holeOf(world);
  const wanted = to === "tee" ? toVec(hole.tee) : { x: world.lieX, y: world.lieY };
  if (distance(wanted, world.ball) < SAME_SPOT) return undefined;
  const spot = (isObstructed(world, hole, wanted) && nearestFreeSpot(world, hole, wanted)) || wanted;
  return distance(spot, world.ball) < SAME_SPOT ? undefined : spot;
}

/** Whether a `takeBack` from this seat would do anything. */
export function mayTakeBack(world: World, seat: number, to: TakeBackTo): boolean {
  return !!takeBackSpot(world, seat, to);
}

/** Whether a `giveUp` would do anything. */
export function mayGiveUp({ mode, phase }: World): boolean {
  return rulesOf(mode).scored && phase !== "sunk" && phase !== "conceded" && phase !== "finished";
}

function dropArrows(world: World): void {
  world.players.forEach(dropAim);
  world.fireTick = 0;
}

/** It costs a stroke, and whoever's turn it is keeps it. */
export function takeBack(world: World, player: Player, to: TakeBackTo, events: GameEvents): void {
  const spot = takeBackSpot(world, player.seat, to);
  if (!spot) return;
  world.ball.x = world.lieX = spot.x;
  world.ball.y = world.lieY = spot.y;
  standBall(world.ball, layoutOf(holeOf(world)));
  addStroke(world);
  markActive(world, player);
  dropArrows(world);
  enterPhase(world, "aiming");
  world.turnSeconds = TURN_SECONDS;
  report(events, world, "relief", 0, player.seat);
}

export function giveUp(world: World): void {
  if (!mayGiveUp(world)) return;
  haltBall(world);
  dropArrows(world);
  world.strokes = strokeLimit(world);
  closeHole(world, "conceded");
}
