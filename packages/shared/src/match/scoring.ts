import { parFor } from "../course/par.ts";
import { rulesOf } from "./modes/table.ts";
import { enterPhase, holeOf, NOBODY, playerAt, type Score, type World } from "./world.ts";

/** A hole is given up at this many strokes over par. */
export const GIVE_UP = 5;

export function strokeLimit({ par }: { par: number }): number {
  return par + GIVE_UP;
}

/** Until the first putt, par follows the number of players who are there. */
export function updatePar(world: World): void {
  if (world.strokes > 0) return;
  let players = 0;
  for (const { connected } of world.players) if (connected) players++;
  world.par = parFor(holeOf(world), players);
}

/** A penalty on the last stroke adds nothing. */
export function addStroke(world: World): void {
  if (rulesOf(world.mode).scored) world.strokes = Math.min(world.strokes + 1, strokeLimit(world));
}

export function creditPutt(world: World, seat: number): void {
  const player = playerAt(world, seat);
  if (!player || !rulesOf(world.mode).scored) return;
  player.putts++;
  world.putters |= 1 << seat;
}

/** One a stroke at most, and none for the putter. A verdict may come just after the hole has gone on the card. */
export function creditAssist(world: World, seat: number): void {
  const player = playerAt(world, seat);
  if (!player || player.helped || seat === world.putter || !rulesOf(world.mode).scored) return;
  if (world.phase === "finished") return;
  player.helped = true;
  player.assists++;
  world.helpers |= 1 << seat;
  const score = world.card[world.hole];
  if (score) score.helpers |= 1 << seat;
}

/** Writes the hole on the card. */
export function closeHole(world: World, how: "sunk" | "conceded"): void {
  enterPhase(world, how);
  if (!rulesOf(world.mode).scored) return;
  const sinker = how === "sunk" ? playerAt(world, world.putter) : undefined;
  if (sinker) sinker.sinks++;
  const { strokes, par, putters, helpers } = world;
  world.card.push({ strokes, par, sankBy: sinker?.seat ?? NOBODY, putters, helpers });
}

export function strokesOn(card: Score[]): number {
  return card.reduce((sum, { strokes }) => sum + strokes, 0);
}

/** Over the holes played so far. Below zero is under par. */
export function overPar(card: Score[]): number {
  return card.reduce((sum, { strokes, par }) => sum + strokes - par, 0);
}
