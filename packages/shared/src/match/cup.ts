import { CUP_RADIUS } from "../course/layout.ts";
import type { Point, Segment } from "../geometry/shapes.ts";
import { type Ball, MAX_SPEED } from "../motion/ball.ts";
import { direction, length, type Vec } from "../motion/exact.ts";

/** The fastest ball that drops, dead centre. With real golf's 2.72, power would hardly matter. */
export const CAPTURE_SPEED = 1.5;
const LIP_TURN = direction(20);
/** The share of its speed that a ball keeps when it lips out. */
const LIP_KEEP = 0.85;

export function overCup(cup: Point, { x, y }: Vec): boolean {
  return length(cup[0] - x, cup[1] - y) < CUP_RADIUS;
}

/** `offCentre` is in radii of the cup. */
function drops(speed: number, offCentre: number): boolean {
  return speed < CAPTURE_SPEED * (1 - offCentre * offCentre);
}

/** Whether a ball drops that was closing on the centre at this velocity, and has just been turned away. */
export function dropsAsItTurns(cup: Point, ball: Ball, vx: number, vy: number): boolean {
  const x = cup[0] - ball.x;
  const y = cup[1] - ball.y;
  const turned = x * vx + y * vy > 0 && x * ball.vx + y * ball.vy <= 0;
  return turned && drops(length(ball.vx, ball.vy), length(x, y) / CUP_RADIUS);
}

/** Judges a ball that came along this path, once, as it passes nearest to the centre. A lip-out turns it away. */
export function passCup(cup: Point, ball: Ball, { ax, ay }: Segment): "sunk" | "lipOut" | undefined {
  const { vx, vy } = ball;
  const x = cup[0] - ball.x;
  const y = cup[1] - ball.y;
  const wasClosing = (cup[0] - ax) * vx + (cup[1] - ay) * vy > 0;
  if (!wasClosing || x * vx + y * vy > 0 || length(x, y) > CUP_RADIUS + MAX_SPEED) return undefined;

  const speed = length(vx, vy);
  const offCentre = (x * vy - y * vx) / speed / CUP_RADIUS;
  if (Math.abs(offCentre) >= 1) return undefined;
  if (drops(speed, offCentre)) return "sunk";

  const sine = offCentre < 0 ? -LIP_TURN.y : LIP_TURN.y;
  ball.vx = (vx * LIP_TURN.x - vy * sine) * LIP_KEEP;
  ball.vy = (vy * LIP_TURN.x + vx * sine) * LIP_KEEP;
  return "lipOut";
}
