// A new message needs its format in `protocol/messages.ts`, and a handler in one of these files or in a new one.
import { type ClientMessages, hostMessages, playerMessages } from "@oneball/shared/protocol/messages";
import type { z } from "zod";
import { roomTick } from "../../match/match.ts";
import { Refused } from "../../refused.ts";
import { actingHost, type Member } from "../roster.ts";
import { chooseStandIn } from "../stand-in.ts";
import type { HandlerContext, Handlers } from "./context.ts";
import { peopleHandlers } from "./people.ts";
import { playHandlers } from "./play.ts";
import { roundHandlers } from "./round.ts";

export const handlers: Handlers = {
  ...peopleHandlers,
  ...playHandlers,
  ...roundHandlers,
};

const formats: Record<keyof ClientMessages, z.ZodType> = { ...playerMessages, ...hostMessages };
export const MESSAGE_TYPES = Object.keys(formats) as (keyof ClientMessages)[];

/** A message of the wrong shape is dropped, where Colyseus's `validate` would disconnect its sender. */
export function handle(
  context: HandlerContext,
  from: Member,
  type: keyof ClientMessages,
  payload: unknown,
): unknown {
  const { game } = context;
  const parsed = formats[type].safeParse(payload);
  if (!parsed.success) return undefined;
  from.activeTick = roomTick(game.match);
  if (game.roster.standIn) chooseStandIn(game);
  if (type in hostMessages && from !== actingHost(game.roster)) throw new Refused("notHost");
  return handlers[type](context, from, parsed.data as never);
}
