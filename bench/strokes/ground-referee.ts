// Watches for ground that the ball passes without its effect. It samples each tick's path point by point,
// and shares no code with the sweep that the rules use.

import type { Hole } from "@oneball/shared/course/format";
import { CUP_RADIUS, layoutOf } from "@oneball/shared/course/layout";
import { planeAt } from "@oneball/shared/geometry/levels";
import {
  type Box,
  crosses,
  distanceTo,
  inPolygon,
  type Segment,
  segmentsOf,
  toVec,
} from "@oneball/shared/geometry/shapes";
import { CAPTURE_SPEED } from "@oneball/shared/match/cup";
import type { GameEvent } from "@oneball/shared/match/events";
import { holeOf, type World } from "@oneball/shared/match/world";
import { type Ball, MAX_SPEED } from "@oneball/shared/motion/ball";
import { distance, length, type Vec } from "@oneball/shared/motion/exact";
import { type Boost, boostAt } from "@oneball/shared/obstacles/boosts";
import { nearestCup } from "@oneball/shared/obstacles/extra-cups";
import { elevationAt } from "@oneball/shared/obstacles/slopes";
import { frictionOn, surfaceAt } from "@oneball/shared/obstacles/surfaces";
import { TUNNEL_RADIUS } from "@oneball/shared/obstacles/tunnels";
import { isOnDeck } from "./machine-referee.ts";

type Tunnel = Hole["tunnels"][number];

const SAMPLES = 100;
/** Centimetres. A ball that leans on a wall bends its path by less than this, with no event to show it. */
const BEND = 0.15;
/** Centimetres a tick: what sampling can get wrong of a tick's friction. */
const SAMPLING_ERROR = 0.01;
const BOUNCES = ["wall", "bumper", "mover", "sticky", "crack", "break"];

const speedOf = ({ vx, vy }: Ball): number => length(vx, vy);

const SHARES = Array.from({ length: SAMPLES }, (_, at) => (at + 0.5) / SAMPLES);

function sampleOf({ ax, ay, bx, by }: Segment, share: number): Vec {
  return { x: ax + (bx - ax) * share, y: ay + (by - ay) * share };
}

function mayMeet({ ax, ay, bx, by }: Segment, { minX, minY, maxX, maxY }: Box): boolean {
  return (
    Math.max(ax, bx) >= minX &&
    Math.min(ax, bx) <= maxX &&
    Math.max(ay, by) >= minY &&
    Math.min(ay, by) <= maxY
  );
}

/** Whether this holds somewhere on the leg, and as far to either side as the real path could be. */
function passes(leg: Segment, holds: (x: number, y: number) => boolean): boolean {
  const scale = BEND / length(leg.bx - leg.ax, leg.by - leg.ay);
  const [acrossX, acrossY] = [(leg.ay - leg.by) * scale, (leg.bx - leg.ax) * scale];
  return SHARES.some((share) => {
    const { x, y } = sampleOf(leg, share);
    return holds(x, y) && holds(x + acrossX, y + acrossY) && holds(x - acrossX, y - acrossY);
  });
}

/** Call the result after each step, with that step's events. It names the first fault. */
export function createGroundReferee(world: World): (events: GameEvent[]) => string | undefined {
  const hole = holeOf(world);
  const layout = layoutOf(hole);
  const { ball } = world;
  const shores = layout.surfaces.map(({ box, points }) => ({ box, lines: segmentsOf(points, true) }));
  const crossesShore = (leg: Segment): boolean =>
    shores.some(({ box, lines }) => mayMeet(leg, box) && lines.some((line) => crosses(leg, line)));
  const widen = (boost: Boost): Boost => ({
    ...boost,
    length: boost.length + 2 * MAX_SPEED,
    width: boost.width + 2 * MAX_SPEED,
  });
  const widened = { ...hole, boosts: hole.boosts.map(widen) };
  let last = { ...ball };
  let wasRolling = world.phase === "rolling" && world.hiddenTicks === 0;
  /** How often in a row the ball has been swallowed by the mouth that it came out in. */
  let tunnels = 0;
  /** Whether the last tick brought it nearer to the centre of the cup, slowly enough to drop. */
  let wasDropping = false;

  function faultOfLeg(leg: Segment, boosted: boolean): string | undefined {
    const crossed = (line: Segment): boolean => crosses(leg, line);
    const isWet = (x: number, y: number): boolean =>
      surfaceAt(layout, x, y) === "water" && !isOnDeck(world, { x, y });
    const nearWater = layout.surfaces.some(({ kind, box }) => kind === "water" && mayMeet(leg, box));
    if (nearWater && (layout.decks.length > 0 || crossesShore(leg)) && passes(leg, isWet))
      return "dry across water";
    if (layout.brinks.some(crossed) && passes(leg, (x, y) => !inPolygon(layout.outline, x, y)))
      return "back from beyond an edge";
    const entered = ({ from }: Tunnel): boolean =>
      distance(toVec(from), last) >= TUNNEL_RADIUS &&
      distanceTo(leg, from[0], from[1]) < TUNNEL_RADIUS - BEND;
    if (hole.tunnels.some(entered)) return "past a tunnel's mouth";
    const near = !boosted && boostAt(widened, last.x, last.y);
    return near && passes(leg, (x, y) => !!boostAt(hole, x, y)) ? "past a boost" : undefined;
  }

  /** On a level, straight run, the ball loses what each piece of the ground under it takes. */
  function faultOfFriction(leg: Segment): string | undefined {
    const { slopeX, slopeY } = elevationAt(hole, last.x, last.y);
    const straight = ball.vx * last.vx + ball.vy * last.vy > (1 - 1e-12) * speedOf(ball) * speedOf(last);
    const plane = planeAt(layout.levels, last.x, last.y);
    if (plane.slopeX !== 0 || plane.slopeY !== 0) return undefined;
    if (slopeX !== 0 || slopeY !== 0 || !straight || !crossesShore(leg)) return undefined;
    const lost = SHARES.reduce((sum, share) => {
      const { x, y } = sampleOf(leg, share);
      const friction = frictionOn(surfaceAt(layout, x, y));
      return sum + ((friction / (1 - friction)) * distance(last, ball)) / SAMPLES;
    }, 0);
    return Math.abs(speedOf(last) - lost - speedOf(ball)) > SAMPLING_ERROR ? "the wrong friction" : undefined;
  }

  function faultOfPath(events: GameEvent[]): string | undefined {
    const saw = (kind: string): boolean => events.some((event) => event.kind === kind);
    const points = [last, ...events.filter(({ kind }) => BOUNCES.includes(kind)), ball];
    const legs = segmentsOf(points, false).filter(({ ax, ay, bx, by }) => ax !== bx || ay !== by);
    const boosted = saw("boost") || !!boostAt(hole, last.x, last.y) || !!boostAt(hole, ball.x, ball.y);
    for (const leg of legs) {
      const fault = faultOfLeg(leg, boosted);
      if (fault) return fault;
    }

    const cup = toVec(nearestCup(hole, ball));
    const off = distance(ball, cup) / CUP_RADIUS;
    const slow = Math.max(speedOf(last), speedOf(ball)) < 0.8 * CAPTURE_SPEED * (1 - off * off);
    const nearer = distance(ball, cup) < distance(last, cup);
    if (wasDropping && slow && !nearer && !saw("lipOut")) return "out of the cup";
    wasDropping = slow && nearer && !saw("lipOut");
    const inMachine = layout.machines.some(({ covers }) => covers(last) || covers(ball));
    return legs[0] && events.length === 0 && !boosted && !inMachine ? faultOfFriction(legs[0]) : undefined;
  }

  return (events) => {
    const rolling = world.phase === "rolling" && world.hiddenTicks === 0 && !ball.flying;
    let fault: string | undefined;
    const at = events.find(({ kind }) => kind === "tunnel") ?? ball;
    const stayedIn = ({ from }: Tunnel): boolean =>
      [last, at].every((spot) => distance(toVec(from), spot) < TUNNEL_RADIUS);
    if (world.phase !== "rolling" || !hole.tunnels.some(stayedIn)) tunnels = 0;
    else if (wasRolling && world.hiddenTicks > 0 && ++tunnels > hole.tunnels.length)
      fault = "held by tunnels";
    if (wasRolling && rolling) fault = faultOfPath(events);
    else wasDropping = false;
    last = { ...ball };
    wasRolling = rolling;
    return fault;
  };
}
