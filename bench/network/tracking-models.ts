// Players who plan no movements, to check the extrapolation against movement that it was not tuned on.
import type { World } from "@oneball/shared/match/world";
import { clamp, distance, TURN, type Vec } from "@oneball/shared/motion/exact";
import type { Random } from "./link.ts";
import { createPlayerModel, meetBall, type PlayerModel } from "./player-model.ts";
import type { Scenario } from "./simulation.ts";

/** Moves the cursor for this many seconds, wanting it at `goal`. */
type Mover = (cursor: Vec, goal: Vec, seconds: number) => void;

/** A mouse that is pulled along as if on a damped spring, and wavers the more the faster it goes. */
function tracker(random: Random): Mover {
  const radiansPerSecond = random(8, 14);
  const speed = { x: 0, y: 0 };
  return (cursor, goal, seconds) => {
    for (const axis of ["x", "y"] as const) {
      const pull = radiansPerSecond * (radiansPerSecond * (goal[axis] - cursor[axis]) - 1.4 * speed[axis]);
      speed[axis] += pull * random(0.4, 1.6) * seconds;
      cursor[axis] += speed[axis] * seconds;
    }
  };
}

/** Keys: eight directions, each held for a moment, gathering speed as the page's keys do and stopping dead. */
function keys(random: Random): Mover {
  const axes = { x: { way: 0, held: 0, until: 0 }, y: { way: 0, held: 0, until: 0 } };
  return (cursor, goal, seconds) => {
    for (const axis of ["x", "y"] as const) {
      const key = axes[axis];
      key.held += seconds;
      if (key.held >= key.until) {
        const gap = goal[axis] - cursor[axis];
        const way = Math.abs(gap) < 6 ? 0 : Math.sign(gap);
        if (way !== key.way) Object.assign(key, { way, held: 0 });
        key.until = key.held + random(0.06, 0.16);
      }
      cursor[axis] += key.way * 190 * Math.min(1, 0.08 + key.held * 1.84) * seconds;
    }
  };
}

/** Wants to be ahead of the ball as it saw it a moment ago, and circles there, since a still puck is intangible. */
function follow(move: Mover, seat: number, random: Random): PlayerModel {
  const putter = createPlayerModel(seat, meetBall, random);
  const reactionMs = random(150, 250);
  const sights: { at: number; world: World }[] = [];
  const cursor = { x: 0, y: 0 };
  let plan = { until: 0, rests: false, lead: 0, wait: 0, radius: 0, turnsPerMs: 0 };
  return (seen, now) => {
    const seconds = clamp((now - (sights.at(-1)?.at ?? now)) / 1000, 0, 0.05);
    sights.push({ at: now, world: seen });
    while (sights[1] && sights[1].at < now - reactionMs) sights.shift();
    if (now >= plan.until) {
      plan = {
        until: now + random(400, 1600),
        rests: random(0, 1) < 0.2,
        lead: random(20, 40),
        wait: random(60, 110),
        radius: random(0, 15),
        turnsPerMs: random(-0.002, 0.002),
      };
    }

    const { ball, phase } = sights[0]?.world ?? seen;
    const out = -plan.wait / (distance(ball, { x: 0, y: 0 }) || 1);
    const [x, y] =
      phase === "rolling" ? [ball.vx * plan.lead, ball.vy * plan.lead] : [ball.x * out, ball.y * out];
    const angle = now * plan.turnsPerMs * TURN;
    const goal = {
      x: ball.x + x + plan.radius * Math.cos(angle),
      y: ball.y + y + plan.radius * Math.sin(angle),
    };
    move(cursor, plan.rests ? { ...cursor } : goal, seconds);
    const action = putter(seen, now);
    return { ...action, cursor: { ...action.cursor, ...cursor } };
  };
}

/** Every other player tracks with a mouse, and the rest use keys. */
export function trackingTeam(players: number): Scenario["models"] {
  return Array.from(
    { length: players },
    () => (seat, random) => follow((seat % 2 ? keys : tracker)(random), seat, random),
  );
}
