import { playerAt } from "@oneball/shared/match/world";
import { ticksIn } from "../match/match.ts";
import type { Game } from "./game.ts";
import { isPresent, type Member } from "./roster.ts";

function isIdle({ match: { world }, timeouts }: Game, { seat, activeTick = 0 }: Member): boolean {
  const last = Math.max(activeTick, playerAt(world, seat)?.activeTick ?? 0);
  return world.tick - last > ticksIn(timeouts.idleHost);
}

/**
 * While the host is idle or away, someone else has the role: whoever is active and has been here longest.
 * The host has it back as soon as they act.
 */
export function chooseStandIn(game: Game): void {
  const { roster } = game;
  const { host, standIn, members } = roster;
  roster.standIn = undefined;
  if (host && isIdle(game, host)) {
    const others = [standIn ?? [], members].flat().filter((other) => other !== host && isPresent(other));
    roster.standIn = others.find((other) => !isIdle(game, other)) ?? others[0];
  }
  game.dirty ||= roster.standIn !== standIn;
}
