// A hole played by modelled players, through the real `step`.

import { createBots } from "../bots/bots.ts";
import type { Skill } from "../bots/skill.ts";
import type { Hole } from "../course/format.ts";
import type { GameEvent } from "../match/events.ts";
import type { Input } from "../match/inputs.ts";
import { createRng } from "../match/rng.ts";
import { createWorld } from "../match/round.ts";
import { step } from "../match/step.ts";
import type { World } from "../match/world.ts";
import type { RouteCache } from "../solver/route-cache.ts";
import { worldOn } from "../solver/solve.ts";
import { type Task, weightOf } from "../solver/task.ts";

/** A server's bots act this often. */
const ACT_TICKS = 3;
/** Steps of planning for each of those, which is all that a decision needs on any but the largest holes. */
const ACT_STEPS = 20_000;
/** The planning pauses this often, in steps. */
const SLICE = 1000;

export interface ModelledTeam {
  size: number;
  skill: Skill;
  /** Changes the players' inputs, to model a team that plays some other way. */
  rewrite?(world: World, inputs: Input[]): Input[];
  onTick?(world: World, events: GameEvent[]): void;
}

/** Plays in `turns` to the end of the hole, and returns the strokes. The seed also picks who putts first. */
export function* playHole(hole: Hole, team: ModelledTeam, seed: number, routes?: RouteCache): Task<number> {
  const world = createWorld({ ...worldOn(hole), mode: "turns" });
  const bots = createBots(seed, team.skill, routes);
  const rng = createRng(~seed);
  world.turn = rng.between(0, team.size - 1);
  step(
    world,
    Array.from({ length: team.size }, (_, seat) => ({ type: "join", seat, bot: true })),
  );
  for (let wait = rng.between(0, 300); wait > 0; wait--) step(world, []);

  while (world.card.length === 0) {
    const moves = bots.act(world);
    const inputs = team.rewrite?.(world, moves) ?? moves;
    for (let spent = 0; spent < ACT_STEPS && bots.progress() !== undefined; spent += SLICE)
      yield bots.plan(SLICE);
    for (let tick = 0; tick < ACT_TICKS; tick++) {
      const events: GameEvent[] = [];
      step(world, tick === 0 ? inputs : [], events);
      team.onTick?.(world, events);
    }
    yield ACT_TICKS * (weightOf(hole) + team.size);
  }
  return world.strokes;
}
