import type { Course } from "../course/format.ts";
import { enterPhase, holeOf, NOBODY, playerAt, type Score, type World } from "./world.ts";

/** A hole is given up at this many strokes over par. */
export const GIVE_UP = 5;

export function strokeLimit(world: World): number {
  return holeOf(world).par + GIVE_UP;
}

/** A penalty on the last stroke adds nothing. */
export function addStroke(world: World): void {
  if (world.mode !== "practice") world.strokes = Math.min(world.strokes + 1, strokeLimit(world));
}

export function creditPutt(world: World, seat: number): void {
  const player = playerAt(world, seat);
  if (!player || world.mode === "practice") return;
  player.putts++;
  world.putters |= 1 << seat;
}

/** One a stroke at most, and none for the putter. */
export function creditAssist(world: World, seat: number): void {
  const player = playerAt(world, seat);
  if (!player || player.helped || seat === world.putter || world.mode === "practice") return;
  player.helped = true;
  player.assists++;
  world.helpers |= 1 << seat;
}

/** Writes the hole on the card. */
export function closeHole(world: World, how: "sunk" | "conceded"): void {
  enterPhase(world, how);
  if (world.mode === "practice") return;
  const sinker = how === "sunk" ? playerAt(world, world.putter) : undefined;
  if (sinker) sinker.sinks++;
  const { strokes, putters, helpers } = world;
  world.card.push({ strokes, sankBy: sinker?.seat ?? NOBODY, putters, helpers });
}

/** Over the holes played so far. Below zero is under par. */
export function overPar(course: Course, card: Score[]): number {
  return card.reduce((sum, { strokes }, index) => sum + strokes - (course.holes[index]?.par ?? 0), 0);
}
