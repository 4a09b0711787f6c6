import type { ClientMessages, ServerMessages } from "@oneball/shared/protocol/messages";
import { roomTick } from "../../match/match.ts";
import type { Game } from "../game.ts";
import type { Member } from "../roster.ts";
import type { RoomServices } from "../services.ts";

/** What a message can act on. */
export interface HandlerContext {
  game: Game;
  services: RoomServices;
  broadcast<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  allowReaction(sessionId: string): boolean;
  /** Closes their connection, and keeps their token out. */
  remove(member: Member): void;
}

/** Each gets a message that has passed its format, and throws `Refused` for a request that it cannot meet. */
export type Handlers = {
  [Type in keyof ClientMessages]: (
    context: HandlerContext,
    from: Member,
    message: ClientMessages[Type],
  ) => unknown;
};

/** False, and no new cooldown, while their last message of this type is too recent. */
export function startCooldown({ match }: Game, from: Member, type: string, ticks: number): boolean {
  if (roomTick(match) < (from.cooldowns?.[type] ?? 0)) return false;
  from.cooldowns = { ...from.cooldowns, [type]: roomTick(match) + ticks };
  return true;
}
