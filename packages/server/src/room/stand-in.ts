import { roomTick, ticksIn } from "../match/match.ts";
import type { Game } from "./game.ts";
import { isPerson, type Member } from "./roster.ts";

function isIdle({ match, timeouts }: Game, { activeTick = 0 }: Member): boolean {
  return roomTick(match) - activeTick > ticksIn(timeouts.idleHost);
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
    const others = [standIn ?? [], members].flat().filter((other) => other !== host && isPerson(other));
    roster.standIn = others.find((other) => !isIdle(game, other)) ?? others[0];
  }
  game.dirty ||= roster.standIn !== standIn;
}
