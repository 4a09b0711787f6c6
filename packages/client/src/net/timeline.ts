import type { GameEvent } from "@oneball/shared/match/events";
import type { Input } from "@oneball/shared/match/inputs";
import { steer } from "@oneball/shared/match/players";
import { step } from "@oneball/shared/match/step";
import { cloneWorld, type World } from "@oneball/shared/match/world";
import { clamp, TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { blendWorlds } from "./blend.ts";
import type { Extrapolations } from "./extrapolation.ts";
import type { Move } from "./outbox.ts";

/** With no patch the prediction stops after this long. A still room is silent for a third of it. */
const HORIZON_TICKS = 3 * TICKS_PER_SECOND;

/** What follows from one of the server's worlds, worked out as far as it has been asked for. */
export interface Timeline {
  base: World;
  seat: number;
  moves: Move[];
  extrapolations: Extrapolations;
  /** By ticks after the base. Copying a world costs more than a step, so only those asked for are kept. */
  worlds: (World | undefined)[];
  /** Up to the last of those worlds. */
  events: GameEvent[];
}

export function startTimeline(
  base: World,
  seat: number,
  moves: Move[],
  extrapolations: Extrapolations,
): Timeline {
  return { base, seat, moves: [...moves], extrapolations, worlds: [base], events: [] };
}

/** The player's inputs for this tick. Like the server, it takes a late one in the first step that it can. */
export function inputsFor({ base, seat, moves }: Timeline, tick: number): Input[] {
  const inputs: Input[] = [];
  for (const move of moves) if (Math.max(move.tick, base.tick + 1) === tick) inputs.push({ ...move, seat });
  return inputs;
}

export function addMove(timeline: Timeline, move: Move): void {
  const { base, worlds } = timeline;
  timeline.moves.push(move);
  worlds.length = lastKept(timeline, Math.max(0, move.tick - base.tick - 1)) + 1;
  timeline.events = timeline.events.filter(({ tick }) => tick < base.tick + worlds.length);
}

function lastKept({ worlds }: Timeline, index: number): number {
  let kept = Math.min(index, worlds.length - 1);
  while (!worlds[kept]) kept--;
  return kept;
}

function steerOthers(world: World, extrapolations: Extrapolations, patches: number): void {
  for (const player of world.players) {
    const cursor = extrapolations.get(player.seat)?.[patches];
    if (cursor) steer(world, player, { x: cursor.x, y: cursor.y, keys: player.keys });
  }
}

/** At a whole tick, or as near to it as the timeline reaches. The result must not be changed. */
export function worldAt(timeline: Timeline, tick: number): World {
  const { base, worlds, extrapolations } = timeline;
  const index = clamp(tick - base.tick, 0, HORIZON_TICKS);
  const kept = lastKept(timeline, index);
  if (kept === index) return worlds[index] as World;

  const world = cloneWorld(worlds[kept] as World);
  const events = index < worlds.length ? undefined : timeline.events;
  for (let ticks = kept; ticks < index; ticks++) {
    if (ticks % PATCH_TICKS === 0) steerOthers(world, extrapolations, ticks / PATCH_TICKS);
    step(world, inputsFor(timeline, world.tick + 1), events);
  }
  worlds[index] = world;
  return world;
}

/** At a tick with a fraction. */
export function blendedWorldAt(timeline: Timeline, tick: number): World {
  const whole = Math.floor(tick);
  return blendWorlds(worldAt(timeline, whole), worldAt(timeline, whole + 1), tick - whole);
}
