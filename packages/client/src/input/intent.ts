// One drag can putt or steer, and a mouse steers without any. These rules tell which was meant.
// Times are in milliseconds, and distances in CSS pixels.

import { anyoneMayPutt, type Mode, rulesOf } from "@oneball/shared/match/modes/table";
import type { Ball } from "@oneball/shared/motion/ball";
import { distance, type Vec } from "@oneball/shared/motion/exact";

/** `heldPutt` shows its arrow at once, as a `putt` does, but fires only if `wasHeld`. */
export type Intent = "putt" | "heldPutt" | "steer";

/** What is known when a player who may putt presses. */
export interface PressContext {
  mode: Mode;
  /** A finger or a pen, which has to drag in order to steer. */
  finger: boolean;
  toBall: number;
  toPuck: number;
  /** In `together`: the player has let go of their arrow. */
  arrowIn: boolean;
  /** Since the player became able to putt, last putted, and last ended a drag that steered. */
  sinceAble: number;
  sincePutt: number;
  sinceSwipe: number;
}

/** A press this near the ball or the puck is on it. */
export const BALL_GRAB = 40;
const PUCK_GRAB = 24;
/** A puck that lies over the ball must not keep it from being putted. */
const BALL_CORE = 20;
/** The time to notice that the ball has stopped: for a finger that was idle, and for one that was swiping. */
const IDLE_REACTION_MS = 500;
const SWIPING_REACTION_MS = 1200;
/** Swipes this close together are one spell of steering. */
const SWIPE_GAP_MS = 700;
/** The server may take this long to confirm a putt. */
const CONFIRM_MS = 600;

export function intentOf(press: PressContext): Intent {
  const { mode, finger, toBall, toPuck, arrowIn, sinceAble, sincePutt, sinceSwipe } = press;
  const swiping = sinceSwipe < SWIPE_GAP_MS;
  if (!finger && rulesOf(mode).puttsWhileRolling) return toBall < BALL_GRAB ? "putt" : "steer";
  if (!finger) return swiping ? "heldPutt" : "putt";

  if (toPuck < PUCK_GRAB && toPuck < toBall && toBall > BALL_CORE) return "steer";
  const expectsToSteer =
    arrowIn || sincePutt < CONFIRM_MS || sinceAble < (swiping ? SWIPING_REACTION_MS : IDLE_REACTION_MS);
  if (toBall >= BALL_GRAB && (expectsToSteer || startsOnBall(mode, finger))) return "steer";
  return swiping || expectsToSteer ? "heldPutt" : "putt";
}

/** Where a player may putt at any time, the rest of the screen has to be left for steering. */
export function startsOnBall(mode: Mode, finger: boolean): boolean {
  return rulesOf(mode).puttsWhileRolling || (anyoneMayPutt(mode) && finger);
}

/** A hand that stays within this of a spot is at rest, however it trembles. */
export const TREMBLE = 10;
const HELD_MS = 450;
const RESTED_MS = 150;

/** A putt is drawn, held and let go. A swipe is over sooner, or leaves the screen while it still moves. */
export function wasHeld(sincePress: number, sinceMove: number): boolean {
  return sincePress >= HELD_MS && sinceMove >= RESTED_MS;
}

/** A hand goes on moving for this long after it has putted. */
export const FOLLOW_THROUGH_MS = 500;
/** A press this soon after a putt is the finger or the button bouncing. */
export const BOUNCE_MS = 200;
/** Further than a hand drifts, or a knock on the desk moves a mouse. */
const TAKEOVER = 60;

/** Whether a mouse that was not leading the puck has been moved in order to lead it. */
export function takesOver(restedAt: Vec, at: Vec): boolean {
  return distance(restedAt, at) > TAKEOVER;
}

/** Whether the puck, which is ahead of the rolling ball, would meet it head on in going to a spot behind it. */
export function crossesBall(puck: Vec, to: Vec, ball: Pick<Ball, "x" | "y" | "vx" | "vy">): boolean {
  const ahead = ({ x, y }: Vec): number => (x - ball.x) * ball.vx + (y - ball.y) * ball.vy;
  return ahead(puck) > 0 && ahead(to) < 0;
}
