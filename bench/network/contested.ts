// Touches by other players: our prediction beside the usual one, from the same patches, inputs and lead.
import { drawnTick } from "@oneball/client/net/predictor";
import { inputsFor, type Timeline, worldAt } from "@oneball/client/net/timeline";
import type { GameEvent } from "@oneball/shared/match/events";
import { step } from "@oneball/shared/match/step";
import { cloneWorld, type Player, type World } from "@oneball/shared/match/world";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import { mean, percentile, rounded } from "../report.ts";
import { createPlayerModel, meetBall } from "./player-model.ts";
import type { Observer, Scenario, Truth } from "./simulation.ts";

export function team(players: number): Scenario["models"] {
  return Array.from({ length: players }, () => (seat, random) => createPlayerModel(seat, meetBall, random));
}

/** The rules make a still puck intangible. One that slides at this speed, square to the ball, is solid. */
const CREEP = 0.13;

interface Prediction {
  ball: Vec;
  touched: boolean;
}

function isContested(event: GameEvent, { seat, base }: Timeline, tick: number): boolean {
  return event.kind === "touch" && event.seat !== seat && event.tick > base.tick && event.tick <= tick;
}

/** The usual method: my puck is predicted, and the others stay where the patch had them, solid. */
function predictFrozen(timeline: Timeline, tick: number): Prediction {
  const { base, seat } = timeline;
  const world = cloneWorld(base);
  const events: GameEvent[] = [];
  while (world.tick < tick) {
    for (const [index, player] of world.players.entries()) {
      if (player.seat === seat) continue;
      const last = base.players[index] as Player;
      const { x, y } = last.spring;
      const creep = CREEP / (distance(last.spring, world.ball) || 1);
      const [vx, vy] = [(y - world.ball.y) * creep, (world.ball.x - x) * creep];
      player.spring = { x, y, vx, vy, targetX: x, targetY: y };
    }
    step(world, inputsFor(timeline, world.tick + 1), events);
  }
  return { ball: world.ball, touched: events.some((event) => isContested(event, timeline, tick)) };
}

/** One frame of one page: what each method makes of `tick`, from the patch of tick `from`. */
export interface Sample {
  tick: number;
  from: number;
  seat: number;
  ours: Prediction;
  usual: Prediction;
}

export function sampleOf(
  timeline: Timeline,
  tick: number,
  { ball, phase }: Pick<World, "ball" | "phase">,
): Sample {
  const { base, seat } = timeline;
  const ours = { ball, touched: timeline.events.some((event) => isContested(event, timeline, tick)) };
  // No puck moves a resting ball.
  const usual = phase === "aiming" && base.phase === phase ? ours : predictFrozen(timeline, tick);
  return { tick, from: base.tick, seat, ours, usual };
}

export interface Errors {
  touches: number;
  /** In centimetres, one for each contested frame. */
  ours: number[];
  usual: number[];
}

export function compare(samples: Sample[], truth: Pick<Truth, "worlds" | "events">): Errors {
  const touches = truth.events.filter(({ kind }) => kind === "touch");
  const errors: Errors = { touches: touches.length, ours: [], usual: [] };
  for (const { tick, from, seat, ours, usual } of samples) {
    const real = truth.worlds[tick]?.ball;
    const touched = touches.some((touch) => touch.seat !== seat && touch.tick > from && touch.tick <= tick);
    if (!real || !(touched || ours.touched || usual.touched)) continue;
    errors.ours.push(distance(ours.ball, real));
    errors.usual.push(distance(usual.ball, real));
  }
  return errors;
}

export function pooled(parts: Errors[]): Errors {
  return {
    touches: parts.reduce((sum, { touches }) => sum + touches, 0),
    ours: parts.flatMap(({ ours }) => ours),
    usual: parts.flatMap(({ usual }) => usual),
  };
}

export function observeContested(): Observer<Errors> {
  const samples: Sample[] = [];
  return {
    onView({ predictor }) {
      const tick = drawnTick(predictor);
      samples.push(sampleOf(predictor.timeline, tick, worldAt(predictor.timeline, tick)));
    },
    result: (truth) => compare(samples, truth),
  };
}

/** A report's columns. */
export function errorFigures({ touches, ours, usual }: Errors): Record<string, number> {
  return {
    touches,
    "mean cm": rounded(mean(ours)),
    "usual mean cm": rounded(mean(usual)),
    "mean ratio": rounded(mean(ours) / mean(usual)),
    "p95 cm": rounded(percentile(ours, 0.95)),
    "usual p95 cm": rounded(percentile(usual, 0.95)),
    "p95 ratio": rounded(percentile(ours, 0.95) / percentile(usual, 0.95)),
  };
}
