// Where the other players' cursors are going. People point in movements whose speed rises and falls in a
// bell, and the square root of such a speed, here called its pace, runs close to a parabola.
import type { World } from "@oneball/shared/match/world";
import type { Ball } from "@oneball/shared/motion/ball";
import { length, type Vec } from "@oneball/shared/motion/exact";
import { cursorHistory } from "./cursor-history.ts";

/** This share of the last change of pace carries over from one patch to the next. */
const MOMENTUM = 0.9;
/** A movement has only so far to go, so it ends the sooner the faster it is, and the harder it speeds up. */
const SPEED_BRAKE = 0.045;
const FLICK_BRAKE = 0.18;
/** Players make for the ball: the brakes are up to this share weaker on the direction to it, and stronger beyond. */
const BALL_SHARE = 0.6;
/** They lead it by this many ticks, and this many centimetres from that spot the effect is half. */
const BALL_LEAD_TICKS = 15;
const BALL_REACH = 16;
/** A cursor that circles keeps this share of its last turn. */
const TURN_SHARE = 0.5;
/** A player with no ball to catch often only nudges, so their steps are extrapolated to at most this many times the last. */
const IDLE_GROWTH = 1.5;
const MAX_PATCHES = 6;

/** By seat: where a moving cursor is likely to be in each of the coming patches. */
export type Extrapolations = Map<number, Vec[]>;

/** The move from one patch's cursor to the next: its length, and its direction as a unit vector or zero. */
function stepBetween(from: Vec, to: Vec): Vec & { size: number } {
  const size = length(to.x - from.x, to.y - from.y);
  return { size, x: (to.x - from.x) / (size || 1), y: (to.y - from.y) / (size || 1) };
}

/** From 1 when the ball is far ahead of this cursor, to -1 when it is far behind. */
function ballAhead(ball: Ball, cursor: Vec, direction: Vec): number {
  const ahead =
    (ball.x + ball.vx * BALL_LEAD_TICKS - cursor.x) * direction.x +
    (ball.y + ball.vy * BALL_LEAD_TICKS - cursor.y) * direction.y;
  return ahead / (Math.abs(ahead) + BALL_REACH);
}

/** Finishes the movement that these three cursors are part of. It never predicts a new one. */
function finishMovement(first: Vec, second: Vec, third: Vec, ball: Ball, growth: number): Vec[] {
  const earlier = stepBetween(first, second);
  const last = stepBetween(second, third);
  // A step in another direction belonged to another movement.
  const alignment = Math.max(0, earlier.x * last.x + earlier.y * last.y);
  const evenness = Math.min(earlier.size, last.size) / Math.max(earlier.size, last.size);
  const turn = TURN_SHARE * alignment * evenness;

  let pace = Math.sqrt(last.size);
  let rise = pace - Math.sqrt(earlier.size * alignment);
  const brake =
    (SPEED_BRAKE * last.size + FLICK_BRAKE * Math.max(0, rise) * pace) *
    (1 - BALL_SHARE * ballAhead(ball, third, last));

  const path: Vec[] = [];
  for (let at = third; path.length < MAX_PATCHES; path.push(at)) {
    rise = MOMENTUM * rise - brake;
    pace += rise;
    if (pace <= 0) break;
    const turned = turn * (path.length + 1);
    const x = last.x + (last.x - earlier.x) * turned;
    const y = last.y + (last.y - earlier.y) * turned;
    const scale = Math.min(pace * pace, growth * last.size) / length(x, y);
    at = { x: at.x + x * scale, y: at.y + y * scale };
  }
  return path;
}

/** From the server's last few worlds, the newest first. */
export function extrapolateCursors(
  worlds: [World, ...World[]],
  mySeat: number,
  sparse = false,
): Extrapolations {
  const [newest] = worlds;
  const extrapolations: Extrapolations = new Map();
  for (const { seat, spent } of newest.players) {
    const history = seat !== mySeat && cursorHistory(worlds, seat, sparse);
    if (!history) continue;
    const growth = newest.phase === "rolling" && !spent ? Infinity : IDLE_GROWTH;
    extrapolations.set(seat, history.asSent(finishMovement(...history.cursors, newest.ball, growth)));
  }
  return extrapolations;
}
