import { TICKS_PER_SECOND } from "../motion/exact.ts";
import { actedWithin, dropAim } from "./players.ts";
import { NOBODY, type Player, playerAt, type World } from "./world.ts";

export const TURN_SECONDS = 30;
/** Someone who has acted this lately is taken to be waiting for their turn. */
const WAITING_SECONDS = 60;

export function isPlaying(player: Player): boolean {
  return player.connected && !player.skipped;
}

export function mayPutt(world: World, seat: number): boolean {
  if (!playerAt(world, seat)?.connected) return false;
  if (world.mode === "practice") return world.phase === "aiming" || world.phase === "rolling";
  return world.phase === "aiming" && (world.mode !== "turns" || world.turn === seat);
}

/** To the next seat that is playing or, if all are idle, to the next that is at least connected. */
export function passTurn(world: World): void {
  if (world.mode !== "turns") return;
  const { players, turn } = world;
  const inOrder = [
    ...players.filter(({ seat }) => seat > turn),
    ...players.filter(({ seat }) => seat <= turn),
  ];
  const next = inOrder.find(isPlaying) ?? inOrder.find((player) => player.connected);
  const last = playerAt(world, turn);
  if (last) dropAim(last);
  world.turn = next?.seat ?? NOBODY;
  world.turnSeconds = TURN_SECONDS;
}

/** Nobody waits for a player who has dropped or sits out the timer, and nobody is hurried for a bot's sake. */
export function keepTurnMoving(world: World): void {
  const player = playerAt(world, world.turn);
  if (!player?.connected || (player.skipped && world.players.some(isPlaying))) {
    passTurn(world);
    return;
  }
  if ((world.tick - world.phaseTick) % TICKS_PER_SECOND !== TICKS_PER_SECOND - 1) return;
  const isWaiting = (other: Player): boolean =>
    other !== player && !other.bot && !other.skipped && actedWithin(world, other, WAITING_SECONDS);
  if (world.players.some(isWaiting) && --world.turnSeconds === 0) {
    player.skipped = true;
    passTurn(world);
  }
}
