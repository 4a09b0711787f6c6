// Playing a hole.
import { mayGiveUp, mayTakeBack } from "@oneball/shared/match/escapes";
import { mayPutt } from "@oneball/shared/match/turns";
import { NOBODY } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { submit } from "../../match/match.ts";
import { type Handlers, startCooldown } from "./context.ts";

/** Every marker is sent to the whole room, so one person's are at least this far apart. */
const MARKER_TICKS = TICKS_PER_SECOND / 4;

export const playHandlers = {
  cursor({ game }, { seat }, { x, y, aim, keys, tick }) {
    if (seat !== NOBODY) submit(game.match, { type: "cursor", seat, x, y, aim, keys }, tick);
  },

  roll({ game }, { seat }, { x, y, force, tick }) {
    if (seat !== NOBODY) submit(game.match, { type: "roll", seat, x, y, force }, tick);
  },

  ping({ game, broadcast }, from, { x, y }) {
    if (startCooldown(game, from, "ping", MARKER_TICKS))
      broadcast("ping", { sessionId: from.sessionId, x, y });
  },

  react({ allowReaction, broadcast }, { sessionId }, { reaction }) {
    if (allowReaction(sessionId)) broadcast("reaction", { sessionId, reaction });
  },

  takeBack({ game: { match } }, { seat }, { to }) {
    if (mayTakeBack(match.world, seat, to)) submit(match, { type: "takeBack", seat, to });
  },

  holdTurn({ game: { match } }, from, { held }) {
    const { world } = match;
    const before = from.heldTurn?.tick === world.phaseTick ? from.heldTurn.held : undefined;
    if (match.pause || !mayPutt(world, from.seat) || before !== (held ? undefined : true)) return;
    from.heldTurn = { tick: world.phaseTick, held };
    submit(match, { type: "holdTurn", seat: from.seat, held });
  },

  away({ game: { match, roster } }, from, { away }) {
    // It would earn a team the par of a smaller one.
    if (away && roster.tournament) return;
    const { phaseTick } = match.world;
    // Coming back gives a whole turn, so going twice in one would make it endless.
    const isAllowed = away ? from.away?.tick !== phaseTick : from.away?.still;
    if (from.seat === NOBODY || !isAllowed) return;
    from.away = { tick: phaseTick, still: away };
    submit(match, { type: "presence", seat: from.seat, connected: !away });
  },

  giveUp({ game: { match } }) {
    if (mayGiveUp(match.world)) submit(match, { type: "giveUp" });
  },

  active() {},
} satisfies Partial<Handlers>;
