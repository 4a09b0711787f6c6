// Where a bot's cursor goes: through the ball when it means to touch it, and otherwise out of its way.

import { PUCK_RADIUS } from "../match/pucks.ts";
import type { Settings } from "../match/settings.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { clamp, distance, type Vec } from "../motion/exact.ts";
import { type Spring, stepSpring } from "../motion/spring.ts";
import { furtherOn, type Route } from "../solver/route.ts";
import { puttAt } from "../solver/search.ts";
import { turned } from "../solver/simulate.ts";
import type { Forecast, PlannedTouch } from "./state.ts";

export const CONTACT = PUCK_RADIUS + BALL_RADIUS;
/** A swing is this much faster than the ball goes its way, in centimetres a tick. */
const CLOSING_SPEED = 0.8;
/** From the puck's starting to move until it meets the ball. */
const RUN_UP_TICKS = 12;
/** How far a puck on a match's spring trails its cursor. */
const LAG_TICKS = 9;
/** How far ahead a puck looks for the ball, and the centimetres that it leaves to spare. */
const LOOK_AHEAD_TICKS = 24;
const CLEARANCE = 3;
/** In centimetres: a step out of the ball's way. */
const DODGE = 24;

export function ballAt({ tick, path }: Forecast, at: number): Vec {
  return path[clamp(at - tick, 0, path.length - 1)] as Vec;
}

/** The puck's velocity for a push this way, and the direction from it to the ball as they meet. */
export function swingFor(velocity: Vec, push: Vec): { swing: Vec; normal: Vec } {
  const speed = CLOSING_SPEED + Math.max(0, velocity.x * push.x + velocity.y * push.y);
  const swing = { x: push.x * speed, y: push.y * speed };
  return { swing, normal: puttAt(velocity, swing) };
}

export function isSwinging(touch: PlannedTouch, tick: number): boolean {
  return tick >= touch.tick - RUN_UP_TICKS - LAG_TICKS;
}

/** The puck waits beside the ball's path, and then sweeps through it in a straight line. */
export function swingCursor(touch: PlannedTouch, forecast: Forecast, tick: number): Vec {
  const [ball, next] = [ballAt(forecast, touch.tick), ballAt(forecast, touch.tick + 1)];
  const velocity = { x: next.x - ball.x, y: next.y - ball.y };
  const { swing, normal } = swingFor(velocity, turned(touch.push, touch.slipDegrees));
  const ticks = Math.max(tick + LAG_TICKS - touch.tick, -RUN_UP_TICKS);
  return {
    x: ball.x - normal.x * CONTACT + swing.x * ticks + touch.slip.x,
    y: ball.y - normal.y * CONTACT + swing.y * ticks + touch.slip.y,
  };
}

/** The cursor that is wanted or, if the puck would meet the ball on its way there, the nearest that it would not. */
export function clearOfBall(
  wanted: Vec,
  puck: Spring,
  forecast: Forecast,
  tick: number,
  settings: Settings,
): Vec {
  function gapWith(cursor: Vec): number {
    const spring = { ...puck, targetX: cursor.x, targetY: cursor.y };
    let gap = Infinity;
    for (let ahead = 1; ahead <= LOOK_AHEAD_TICKS; ahead++) {
      stepSpring(spring, settings.springScale, settings.springDamp);
      gap = Math.min(gap, distance(spring, ballAt(forecast, tick + ahead)));
    }
    return gap;
  }

  let best = { cursor: wanted, gap: gapWith(wanted) };
  if (best.gap > CONTACT + CLEARANCE) return wanted;
  const side = turned(puttAt(ballAt(forecast, tick), ballAt(forecast, tick + LOOK_AHEAD_TICKS)), 90);
  const aside = (from: Vec, by: number): Vec => ({ x: from.x + side.x * by, y: from.y + side.y * by });
  for (const cursor of [
    aside(wanted, DODGE),
    aside(wanted, -DODGE),
    aside(puck, 0),
    aside(puck, DODGE),
    aside(puck, -DODGE),
  ]) {
    const gap = gapWith(cursor);
    if (gap > CONTACT + CLEARANCE) return cursor;
    if (gap > best.gap) best = { cursor, gap };
  }
  return best.cursor;
}

/** The ball's path if it rolled straight on, which takes no simulation. */
export function straightOn({ x, y, vx, vy }: Vec & { vx: number; vy: number }, tick: number): Forecast {
  const path = Array.from({ length: LOOK_AHEAD_TICKS + 1 }, (_, ticks) => ({
    x: x + vx * ticks,
    y: y + vy * ticks,
  }));
  return { tick, path, cost: 0 };
}

/** While someone aims, the others stand behind the ball in an arc, where no putt will run into them. */
export function waitingPlace(route: Route, ball: Vec, seat: number): Vec {
  const back = puttAt(furtherOn(route, ball, 40), ball);
  const out = turned(back, ((seat * 5) % 8) * 20 - 70);
  const radius = seat < 8 ? 28 : 42;
  return { x: ball.x + out.x * radius, y: ball.y + out.y * radius };
}
