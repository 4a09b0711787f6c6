import { TICKS_PER_SECOND } from "../motion/exact.ts";
import { rulesOf } from "./modes/table.ts";
import { actedWithin, dropAim } from "./players.ts";
import { NOBODY, type Player, playerAt, type World } from "./world.ts";

export const TURN_SECONDS = 30;
/** What a turn that is held lasts, at most. */
const HELD_TURN_SECONDS = 120;
/** How long a turn waits for a player whose link has dropped: enough for a reload. */
const RETURN_SECONDS = 10;
/** Someone who has acted this lately is taken to be waiting for their turn. */
const WAITING_SECONDS = 60;

export function isPlaying(player: Player): boolean {
  return player.connected && !player.skipped;
}

export function mayPutt(world: World, seat: number): boolean {
  if (!playerAt(world, seat)?.connected) return false;
  const { takesTurns, puttsWhileRolling } = rulesOf(world.mode);
  if (takesTurns && world.turn !== seat) return false;
  return world.phase === "aiming" || (puttsWhileRolling && world.phase === "rolling");
}

/**
 * Who tees off in a pair of a person and a bot: each in turn, as in golf's foursomes. Most holes take two
 * strokes, so carrying on would give the same one every tee shot, and the other nothing but tap-ins to steer.
 */
function teeingPlayer({ players, hole, strokes }: World): Player | undefined {
  const isPair = players.length === 2 && players[0]?.bot !== players[1]?.bot;
  if (!isPair || strokes > 0) return undefined;
  return players.find((player) => isPlaying(player) && player.bot === (hole % 2 === 1));
}

/** To the next seat that is playing or, if all are idle, to the next that is at least connected. */
export function passTurn(world: World): void {
  if (!rulesOf(world.mode).takesTurns) return;
  const { players, turn } = world;
  const inOrder = [
    ...players.filter(({ seat }) => seat > turn),
    ...players.filter(({ seat }) => seat <= turn),
  ];
  const next = teeingPlayer(world) ?? inOrder.find(isPlaying) ?? inOrder.find((player) => player.connected);
  const last = playerAt(world, turn);
  if (last) dropAim(last);
  world.turn = next?.seat ?? NOBODY;
  world.turnSeconds = TURN_SECONDS;
}

/** For a player who is showing the invitation. Letting go leaves them a usual turn at most. */
export function holdTurn(world: World, seat: number, held: boolean): void {
  if (!rulesOf(world.mode).takesTurns || !mayPutt(world, seat)) return;
  world.turnSeconds = held ? HELD_TURN_SECONDS : Math.min(world.turnSeconds, TURN_SECONDS);
}

/** Call when a player's link drops or comes back. Back in time, they have a whole turn. */
export function awaitReturn(world: World, { seat, connected }: Player): void {
  if (seat !== world.turn) return;
  world.turnSeconds = connected ? TURN_SECONDS : Math.min(world.turnSeconds, RETURN_SECONDS);
}

/** Nobody waits long for a player who has dropped or sits out the timer, and nobody is hurried for a bot's sake. */
export function keepTurnMoving(world: World): void {
  const player = playerAt(world, world.turn);
  if (!player || (player.skipped && world.players.some(isPlaying))) {
    passTurn(world);
    return;
  }
  if ((world.tick - world.phaseTick) % TICKS_PER_SECOND !== TICKS_PER_SECOND - 1) return;
  const isWaiting = (other: Player): boolean =>
    other !== player &&
    !other.bot &&
    (player.connected ? !other.skipped && actedWithin(world, other, WAITING_SECONDS) : other.connected);
  if (world.players.some(isWaiting) && --world.turnSeconds === 0) {
    player.skipped = true;
    passTurn(world);
  }
}
