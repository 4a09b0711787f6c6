import { NOBODY } from "@oneball/shared/match/world";
import type { joinOptions } from "@oneball/shared/protocol/messages";
import type { z } from "zod";
import { hashOf } from "../codes.ts";
import { Refused } from "../refused.ts";
import type { Game } from "./game.ts";
import { nameFor } from "./names.ts";
import { hasRoomToWatch, isFull, type Member } from "./roster.ts";
import { addMember, freeBotSeat, seatMember, setConnected, unseatMember } from "./seats.ts";

export type JoinOptions = z.output<typeof joinOptions>;

export interface Admission {
  member: Member;
  /** For someone who has come back: the session that had their place until now. */
  former?: string;
}

/** Gives up their seat, if they have one. */
export function startWatching(game: Game, member: Member): void {
  if (member.seat !== NOBODY && !hasRoomToWatch(game.roster)) throw new Refused("full");
  unseatMember(game, member);
}

/** Places are given out here and not at matchmaking, so a seat that is only reserved takes up none. */
export function admit(game: Game, sessionId: string, options: JoinOptions): Admission {
  const { roster } = game;
  const { name, token } = options;
  // Par follows the number of players, so nobody on a team sits out.
  const { screen, watch = false } = roster.tournament
    ? {}
    : { ...options, watch: options.watch || options.screen };
  const tokenHash = token && hashOf(token);
  const member = tokenHash && roster.members.find((member) => member.tokenHash === tokenHash);
  if (member) {
    if (watch) startWatching(game, member);
    else if (member.screen) {
      // The browser that was the big screen has come back as a player.
      member.name = nameFor(
        roster.members.filter((other) => other !== member),
        name,
      );
      freeBotSeat(game);
      seatMember(game, member);
    }
    const former = member.sessionId;
    member.screen = screen;
    member.sessionId = sessionId;
    setConnected(game, member, true);
    // A resumed round has no host if its own brought no token.
    roster.host ??= member;
    return { member, former };
  }
  if (tokenHash && roster.removed.includes(tokenHash)) throw new Refused("removed");
  if (roster.locked && !(tokenHash && roster.left.includes(tokenHash))) throw new Refused("locked");
  if (!watch) freeBotSeat(game);
  if (watch ? !hasRoomToWatch(roster) : isFull(roster)) throw new Refused("full");
  roster.left = roster.left.filter((hash) => hash !== tokenHash);
  const shown = nameFor(roster.members, name);
  return {
    member: addMember(
      game,
      { sessionId, name: shown, tokenHash, bot: false, screen },
      watch ? NOBODY : undefined,
    ),
  };
}
