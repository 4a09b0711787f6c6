// Why a puck that went for the ball did not touch it. Lengths are centimetres, and speeds centimetres a tick.

import { distanceTo, segment } from "@oneball/shared/geometry/shapes";
import {
  FULL_SWING,
  intangibleReason,
  NO_TOUCH_RADIUS,
  noTouchRings,
  PUCK_RADIUS,
} from "@oneball/shared/match/pucks";
import { playerAt, type World } from "@oneball/shared/match/world";
import { BALL_RADIUS } from "@oneball/shared/motion/ball";
import { distance, length, TICKS_PER_SECOND, type Vec } from "@oneball/shared/motion/exact";

type Intangible = "spent" | "ownPutt" | "asleep" | "cupRing" | "puttRing" | "atRest";
export type Miss = Intangible | "late" | "early" | "wide";

type Moving = Vec & { vx: number; vy: number };

/** The ball and one player's puck at one tick. */
export interface Sample {
  tick: number;
  ball: Moving;
  puck: Moving;
  /** Why the puck could not touch the ball then. */
  intangible: Intangible | undefined;
}

const CONTACT = PUCK_RADIUS + BALL_RADIUS;
/** A swing that comes no nearer than this was not meant for the ball. */
const NEAR = 25;
/** A swing is judged this long after it came nearest, by what it did for this long on either side. */
const SWING_TICKS = TICKS_PER_SECOND / 3;
/** A player is still following through for this long after its putt, and still chasing for this long after a stop. */
const REACTION_TICKS = TICKS_PER_SECOND / 2;
/** Each reason is given this many times at most, and none follows another sooner than this. */
const MOST_TOLD = 2;
const QUIET_TICKS = 15 * TICKS_PER_SECOND;

const speedOf = ({ vx, vy }: Moving): number => length(vx, vy);
const isSwinging = ({ puck }: Sample): boolean => speedOf(puck) >= FULL_SWING / 2;

function intangibleOf(world: World, seat: number): Intangible | undefined {
  const player = playerAt(world, seat);
  if (world.phase !== "rolling" || !player) return "atRest";
  const reason = intangibleReason(world, player);
  if (reason === "spent") return seat === world.putter ? "ownPutt" : "spent";
  if (reason !== "ring") return reason;
  const [, ...cups] = noTouchRings(world);
  return cups.some((cup) => distance(cup, player.spring) < NO_TOUCH_RADIUS) ? "cupRing" : "puttRing";
}

/** The least gap on the way from one sample to the next. A fast ball crosses a puck between two. */
function gapBetween(from: Sample, to: Sample): number {
  const fromBall = ({ puck, ball }: Sample): Vec => ({ x: puck.x - ball.x, y: puck.y - ball.y });
  return distanceTo(segment(fromBall(from), fromBall(to)), 0, 0);
}

/** Where the puck is, as seen from a ball that heads this way. */
function offsetOf({ ball, puck }: Sample, heading: Moving): { ahead: number; aside: number } {
  const [x, y] = [(puck.x - ball.x) / speedOf(heading), (puck.y - ball.y) / speedOf(heading)];
  return { ahead: x * heading.vx + y * heading.vy, aside: y * heading.vx - x * heading.vy };
}

/** A swing is late if it meets the ball's line behind the ball, and early if it has left it before the ball comes. */
function timingOf(swing: Sample[], nearest: Sample): Miss {
  const offsets = swing.map((sample) => offsetOf(sample, nearest.ball));
  const onLine = offsets.find(
    ({ aside }, index) => Math.abs(aside) < CONTACT / 2 || aside * (offsets[index - 1]?.aside ?? 0) < 0,
  );
  if (!onLine) return "wide";
  return onLine.ahead < 0 ? "late" : "early";
}

/** The first miss in these samples, once it is certain. They are in order, and hold no touch. */
function missOf(samples: Sample[]): Miss | undefined {
  const gaps = samples.map((sample, index) => gapBetween(samples[index - 1] ?? sample, sample));
  const now = samples.at(-1)?.tick ?? 0;
  for (const [index, sample] of samples.entries()) {
    const { intangible, tick } = sample;
    const gap = gaps[index] as number;
    // A puck that is left on the ball's path is meant to be there, unless it has had its part.
    const isMeant =
      isSwinging(sample) || intangible === "asleep" || intangible === "cupRing" || intangible === "puttRing";
    if (intangible && gap < CONTACT && isMeant) return intangible;
    if (intangible || gap > NEAR || now - tick < SWING_TICKS || speedOf(sample.ball) === 0) continue;
    const isDuring = (other: Sample): boolean => Math.abs(other.tick - tick) <= SWING_TICKS;
    const isNearest = samples.every((other, at) => !isDuring(other) || (gaps[at] as number) >= gap);
    if (isNearest && isSwinging(sample)) return timingOf(samples.filter(isDuring), sample);
  }
  return undefined;
}

/** Give it each world in turn. It answers with a stroke's first miss, and with "touched" at the player's touch. */
export function createMissDetector(): (world: World, seat: number) => Miss | "touched" | undefined {
  let samples: Sample[] = [];
  let stroke = { tick: -1, holeTick: -1, spent: false, missed: false, fromTick: 0 };

  return (world, seat) => {
    const { tick, holeTick, phase, phaseTick, ball } = world;
    const player = playerAt(world, seat);
    if (!player) return undefined;
    if (phase === "rolling" && phaseTick !== stroke.tick) {
      const struck = player.struck || seat === world.putter;
      const fromTick = phaseTick + (struck ? REACTION_TICKS : 0);
      stroke = { tick: phaseTick, holeTick, spent: struck && player.spent, missed: false, fromTick };
      samples = [];
    }
    if (player.spent && !stroke.spent) {
      // The puck is still on the ball, and goes on through it.
      stroke = { ...stroke, spent: true, fromTick: tick + 2 * REACTION_TICKS };
      samples = [];
      return "touched";
    }
    const hasJustStopped = phase === "aiming" && tick - phaseTick < REACTION_TICKS;
    // Whoever is to putt next moves to the ball for that, and whoever has had their part is not late for it.
    const isInPlay = phase === "rolling" || (hasJustStopped && !stroke.spent && world.turn !== seat);
    if (!isInPlay || holeTick !== stroke.holeTick || stroke.missed || tick < stroke.fromTick)
      return undefined;
    if (world.hiddenTicks > 0 || (samples.at(-1)?.intangible === "atRest") !== (phase === "aiming"))
      samples = [];
    if (world.hiddenTicks > 0) return undefined;

    const sample = {
      tick,
      ball: { ...ball },
      puck: { ...player.spring },
      intangible: intangibleOf(world, seat),
    };
    samples = [...samples.filter((old) => tick - old.tick <= 3 * SWING_TICKS), sample];
    const miss = missOf(samples);
    stroke.missed = miss !== undefined;
    return miss;
  };
}

/** Whether a miss is worth a word, after those that have had one. */
export function isWorthTelling(told: { miss: Miss; tick: number }[], miss: Miss, tick: number): boolean {
  const isTooSoon = told.some((earlier) => Math.abs(tick - earlier.tick) < QUIET_TICKS);
  return !isTooSoon && told.filter((earlier) => earlier.miss === miss).length < MOST_TOLD;
}
