// Who is in the room, and who may come in.
import { randomUUID } from "node:crypto";
import { NOBODY } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { freeSeat, newBot } from "@oneball/shared/protocol/seating";
import { roomTick } from "../../match/match.ts";
import { Refused } from "../../refused.ts";
import { startWatching } from "../admission.ts";
import { nameFor } from "../names.ts";
import { actingHost, isPresent, memberOf } from "../roster.ts";
import { addMember, freeBotSeat, seatMember } from "../seats.ts";
import { type Handlers, startCooldown } from "./context.ts";

/** Every page draws a new name, and the round is saved with it. */
const RENAME_TICKS = TICKS_PER_SECOND;

export const peopleHandlers = {
  sit({ game }, from) {
    if (from.seat !== NOBODY) return;
    freeBotSeat(game);
    if (freeSeat(game.roster) === NOBODY) throw new Refused("noSeat");
    from.screen = false;
    seatMember(game, from);
  },

  watch({ game }, from, message) {
    if (game.roster.tournament) throw new Refused("inTournament");
    startWatching(game, from);
    from.screen = message?.screen;
  },

  addBot({ game }) {
    if (game.roster.tournament) throw new Refused("inTournament");
    if (freeSeat(game.roster) === NOBODY) throw new Refused("noSeat");
    addMember(game, newBot(game.roster, randomUUID().slice(0, 8)));
  },

  remove({ game: { roster }, remove }, from, { sessionId }) {
    const member = memberOf(roster, sessionId);
    if (!member?.bot && from !== actingHost(roster)) throw new Refused("notHost");
    if (!member || member === from) return;
    if (member === roster.host)
      throw new Refused("notHost", "Whoever stands in for the host cannot remove them.");
    remove(member);
  },

  rename({ game }, from, { name }) {
    if (!startCooldown(game, from, "rename", RENAME_TICKS))
      throw new Refused("tooFast", "A name can be changed once a second.");
    const others = game.roster.members.filter((other) => other !== from);
    from.name = nameFor(others, name);
    if (from.seat !== NOBODY) game.match.recorder.names[from.seat] = from.name;
    game.dirty = true;
  },

  skin({ game }, from, { skin }) {
    from.skin = skin;
    game.dirty = true;
  },

  makeHost({ game }, from, { sessionId }) {
    const { roster } = game;
    const member = memberOf(roster, sessionId);
    if (from !== roster.host)
      throw new Refused("notHost", "Whoever stands in for the host cannot replace them.");
    if (!member || !isPresent(member)) return;
    roster.host = member;
    member.activeTick = roomTick(game.match);
    game.dirty = true;
  },

  lock({ game }, _, { locked }) {
    game.roster.locked = locked;
    game.dirty = true;
  },

  readmit({ game }) {
    game.roster.removed = [];
    game.dirty = true;
  },
} satisfies Partial<Handlers>;
