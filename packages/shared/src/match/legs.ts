// What the ground does to the ball over one leg: a straight part of its path in a tick, between bounces.
import type { Hole } from "../course/format.ts";
import { type Boost, SURFACE_FRICTION } from "../course/ground.ts";
import type { Layout } from "../course/layout.ts";
import { boostsAlong, type Stretch, stretchOutside, surfacesAlong } from "../course/stretches.ts";
import { near } from "../geometry/grid.ts";
import { type Segment, shareAlong } from "../geometry/shapes.ts";
import { advanceBall, type Ball, capSpeed } from "../motion/ball.ts";
import { passCup } from "./cup.ts";
import { type GameEvents, report } from "./events.ts";
import { enterTunnel, tunnelAlong } from "./tunnels.ts";
import type { World } from "./world.ts";

/** What the legs of one tick share. */
export interface Travel {
  hole: Hole;
  layout: Layout;
  /** The strength of bumpers and boosts, from 1 down to 0. */
  vigour: number;
  /** The friction that the ball has already paid for the whole tick: that of the ground where it began. */
  friction: number;
  /** The strips that the ball has rolled over so far, and for how long. */
  boosts: { boost: Boost; ticks: number }[];
}

export type LegEnd = "splash" | "fall" | "sunk" | "tunnel";

/** The speed that this friction takes for each centimetre rolled, in centimetres a tick. */
function drag(friction: number): number {
  return friction / (1 - friction);
}

/** A lost ball is last seen where it was lost, and not on the far bank. */
function leaveIn(ball: Ball, { ax, ay, bx, by }: Segment, { from, to }: Stretch<unknown>): void {
  if (to === 1) return;
  ball.x = ax + ((bx - ax) * (from + to)) / 2;
  ball.y = ay + ((by - ay) * (from + to)) / 2;
}

/** Makes up the difference for each stretch of other ground than the tick began on. Returns the first wet one. */
function feelSurfaces(ball: Ball, travel: Travel, leg: Segment, ticks: number): Stretch<unknown> | undefined {
  let wet: Stretch<unknown> | undefined;
  let keep = 1;
  for (const stretch of surfacesAlong(travel.layout, leg)) {
    const kind = stretch.on?.kind ?? "green";
    if (kind === "water") wet ??= stretch;
    keep -= (drag(SURFACE_FRICTION[kind]) - drag(travel.friction)) * (stretch.to - stretch.from) * ticks;
  }
  if (keep !== 1) {
    ball.vx *= keep;
    ball.vy *= keep;
    capSpeed(ball);
  }
  return wet;
}

function noteBoosts({ hole, boosts }: Travel, leg: Segment, ticks: number): void {
  for (const { from, to, on } of boostsAlong(hole, leg))
    if (on) boosts.push({ boost: on.boost, ticks: (to - from) * ticks });
}

/** Rolls the ball straight on for this share of a tick. Of all that would take it away, the first met does. */
export function rollLeg(world: World, travel: Travel, ticks: number, events: GameEvents): LegEnd | undefined {
  const { ball } = world;
  const { hole, layout } = travel;
  const { x: ax, y: ay } = ball;
  advanceBall(ball, ticks);
  if (ball.x === ax && ball.y === ay) return undefined;
  const leg = { ax, ay, bx: ball.x, by: ball.y };

  const wet = layout.surfaces.length > 0 ? feelSurfaces(ball, travel, leg, ticks) : undefined;
  if (hole.boosts.length > 0) noteBoosts(travel, leg, ticks);
  const outside = near(layout.brinkGrid, ax, ay).length > 0 ? stretchOutside(layout, leg) : undefined;
  const lost = wet && wet.from < (outside?.from ?? Infinity) ? wet : outside;
  const lostAt = lost?.from ?? Infinity;
  const mouth = tunnelAlong(hole, leg);
  if (!(lost || mouth) || shareAlong(leg, ...hole.cup) < Math.min(lostAt, mouth?.share ?? Infinity)) {
    const pass = passCup(hole.cup, ball, leg);
    if (pass === "sunk") return pass;
    if (pass) report(events, world, pass);
  }
  if (mouth && mouth.share < lostAt) {
    enterTunnel(world, mouth.tunnel, events);
    return "tunnel";
  }
  if (!lost) return undefined;
  leaveIn(ball, leg, lost);
  return lost === wet ? "splash" : "fall";
}
