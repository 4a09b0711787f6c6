import type { Input } from "@oneball/shared/match/inputs";
import type { Moment } from "@oneball/shared/match/moments";
import { steer } from "@oneball/shared/match/players";
import { step } from "@oneball/shared/match/step";
import { cloneWorld, type World } from "@oneball/shared/match/world";
import { clamp, TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { blendWorlds } from "./blend.ts";
import type { Guesses } from "./guess.ts";
import type { Move } from "./outbox.ts";

/** With no word from the server the picture stops after this long. A still room is silent for a third of it. */
const HORIZON_TICKS = 3 * TICKS_PER_SECOND;

/** What follows from one of the server's worlds, worked out as far as it has been asked for. */
export interface Timeline {
  base: World;
  seat: number;
  moves: Move[];
  guesses: Guesses;
  /** One for each tick, starting with the base. */
  worlds: World[];
  moments: Moment[];
}

export function startTimeline(base: World, seat: number, moves: Move[], guesses: Guesses): Timeline {
  return { base, seat, moves: [...moves], guesses, worlds: [base], moments: [] };
}

/** The player's inputs for this tick. Like the server, it takes a late one in the first step that it can. */
export function inputsFor({ base, seat, moves }: Timeline, tick: number): Input[] {
  return moves
    .filter((move) => Math.max(move.tick, base.tick + 1) === tick)
    .map((move) => ({ ...move, seat }));
}

export function addMove(timeline: Timeline, move: Move): void {
  const { base, worlds } = timeline;
  timeline.moves.push(move);
  worlds.length = clamp(move.tick - base.tick, 1, worlds.length);
  timeline.moments = timeline.moments.filter(({ tick }) => tick < base.tick + worlds.length);
}

function extend(timeline: Timeline): void {
  const { worlds, guesses, moments } = timeline;
  const world = cloneWorld(worlds.at(-1) as World);
  const patches = (worlds.length - 1) / PATCH_TICKS;
  for (const player of world.players) {
    const cursor = guesses.get(player.seat)?.[patches];
    if (cursor) steer(world, player, { ...cursor, keys: player.keys });
  }
  step(world, inputsFor(timeline, world.tick + 1), moments);
  worlds.push(world);
}

/** At a whole tick, or as near to it as the timeline reaches. The result must not be changed. */
export function worldAt(timeline: Timeline, tick: number): World {
  const index = clamp(tick - timeline.base.tick, 0, HORIZON_TICKS);
  while (timeline.worlds.length <= index) extend(timeline);
  return timeline.worlds[index] as World;
}

/** At a tick with a fraction. */
export function pictureAt(timeline: Timeline, tick: number): World {
  const whole = Math.floor(tick);
  return blendWorlds(worldAt(timeline, whole), worldAt(timeline, whole + 1), tick - whole);
}
