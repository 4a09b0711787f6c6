import type { Hole } from "../course/format.ts";
import { type Boost, boostAt } from "../course/ground.ts";
import { type Ball, capSpeed } from "../motion/ball.ts";
import { direction } from "../motion/exact.ts";
import { type GameEvents, report } from "./events.ts";
import type { Travel } from "./legs.ts";
import type { World } from "./world.ts";

function push(ball: Ball, boost: Boost, strength: number): void {
  const along = direction(boost.degrees);
  ball.vx += along.x * boost.push * strength;
  ball.vy += along.y * boost.push * strength;
}

/** The strip that the ball starts a tick on pushes it for the whole of that tick. Returns the strip. */
export function boostFromBelow(
  world: World,
  hole: Hole,
  vigour: number,
  events: GameEvents,
): Boost | undefined {
  const { ball } = world;
  const boost = boostAt(hole, ball.x, ball.y);
  if (!boost) return undefined;
  if (events && boostAt(hole, ball.x - ball.vx, ball.y - ball.vy) !== boost) report(events, world, "boost");
  push(ball, boost, vigour);
  return boost;
}

/** A strip that the ball both entered and left within this tick, as at a corner, pushes it for that long. */
export function boostInPassing(
  world: World,
  travel: Travel,
  first: Boost | undefined,
  events: GameEvents,
): void {
  const { ball } = world;
  if (travel.boosts.length === 0) return;
  const last = boostAt(travel.hole, ball.x, ball.y);
  for (const { boost, ticks } of travel.boosts) {
    if (boost === first || boost === last) continue;
    report(events, world, "boost");
    push(ball, boost, ticks * travel.vigour);
    capSpeed(ball);
  }
}
