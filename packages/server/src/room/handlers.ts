import { randomUUID } from "node:crypto";
import { mayGiveUp, mayTakeBack } from "@oneball/shared/match/escapes";
import { mayPutt } from "@oneball/shared/match/turns";
import { NOBODY } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import {
  type ClientMessages,
  hostMessages,
  playerMessages,
  type ServerMessages,
} from "@oneball/shared/protocol/messages";
import { createScorecard } from "@oneball/shared/protocol/scorecard";
import type { z } from "zod";
import type { Library } from "../courses/library.ts";
import { roundFor } from "../courses/round.ts";
import type { TokenBucket } from "../limits/token-bucket.ts";
import { submit, submitStart } from "../match/match.ts";
import { Refused } from "../refused.ts";
import { takeCursor } from "./arrivals.ts";
import { nameFor } from "./names.ts";
import {
  actingHost,
  admit,
  chooseStandIn,
  freeSeat,
  type Member,
  makeWay,
  memberOf,
  type Roster,
  seatMember,
} from "./roster.ts";

/** What a message can act on. */
export interface Venue {
  roster: Roster;
  library: Library;
  starts: TokenBucket;
  /** Call after a change to the roster. */
  changed(): void;
  ping(message: ServerMessages["ping"]): void;
  expel(member: Member): void;
}

type MessageType = keyof ClientMessages;

type Handlers = {
  [Type in MessageType]: (venue: Venue, from: Member, message: ClientMessages[Type]) => unknown;
};

/** Every ping is sent to the whole room, so one person's are at least this far apart. */
const PING_TICKS = TICKS_PER_SECOND / 4;

/** Every page letters a new name, and the round is saved with it. */
const RENAME_TICKS = TICKS_PER_SECOND;

/** Each new round may have a large hole to lay out. */
export const STARTS = { burst: 30, perSecond: 2 };

function needSeat(roster: Roster): void {
  if (freeSeat(roster) === NOBODY) throw new Refused("noSeat");
}

const handlers: Handlers = {
  cursor: ({ roster: { match } }, member, cursor) => takeCursor({ match, member }, cursor),

  roll({ roster }, { seat }, { x, y, force, tick }) {
    if (seat !== NOBODY) submit(roster.match, { type: "roll", seat, x, y, force }, tick);
  },

  ping(venue, from, { x, y }) {
    const { tick } = venue.roster.match.world;
    if (from.pingTick !== undefined && tick < from.pingTick + PING_TICKS) return;
    from.pingTick = tick;
    venue.ping({ sessionId: from.sessionId, x, y });
  },

  sit({ roster, changed }, from) {
    if (from.seat !== NOBODY) return;
    makeWay(roster);
    needSeat(roster);
    seatMember(roster, from);
    changed();
  },

  addBot({ roster, changed }) {
    needSeat(roster);
    admit(roster, {
      sessionId: `bot-${randomUUID().slice(0, 8)}`,
      name: nameFor(roster.members, "", "Bot"),
      bot: true,
    });
    changed();
  },

  remove({ roster, expel }, from, { sessionId }) {
    const member = memberOf(roster, sessionId);
    if (!member?.bot && from !== actingHost(roster)) throw new Refused("notHost");
    if (!member || member === from) return;
    if (member === roster.host)
      throw new Refused("notHost", "Whoever stands in for the host cannot remove them.");
    expel(member);
  },

  rename({ roster: { match, members }, changed }, from, { name }) {
    const { tick } = match.world;
    if (from.renameTick !== undefined && tick < from.renameTick + RENAME_TICKS) {
      throw new Refused("tooFast", "A name can be changed once a second.");
    }
    from.renameTick = tick;
    from.name = nameFor(
      members.filter((other) => other !== from),
      name,
      "Player",
    );
    if (from.seat !== NOBODY) match.recorder.names[from.seat] = from.name;
    changed();
  },

  takeBack({ roster: { match } }, { seat }, { to }) {
    if (mayTakeBack(match.world, seat, to)) submit(match, { type: "takeBack", seat, to });
  },

  holdTurn({ roster: { match } }, from, { held }) {
    const { world } = match;
    const before = from.heldTurn?.tick === world.phaseTick ? from.heldTurn.held : undefined;
    if (!mayPutt(world, from.seat) || before !== (held ? undefined : true)) return;
    from.heldTurn = { tick: world.phaseTick, held };
    submit(match, { type: "holdTurn", seat: from.seat, held });
  },

  active() {},

  async start({ roster, library, starts, changed }, { address = "" }, message) {
    const { match } = roster;
    const { mode = match.world.mode, course = match.world.courseId } = message;
    if (!starts.has(address)) {
      throw new Refused("tooFast", `One network address may start ${STARTS.perSecond} rounds a second.`);
    }
    starts.spend(address);
    submitStart(match, await roundFor(library, mode, course));
    roster.scorecard = createScorecard();
    roster.round++;
    changed();
  },

  tune({ roster }, _, settings) {
    submit(roster.match, { type: "tune", settings });
  },

  lock(venue, _, { locked }) {
    venue.roster.locked = locked;
    venue.changed();
  },

  giveUp({ roster: { match } }) {
    if (mayGiveUp(match.world)) submit(match, { type: "giveUp" });
  },

  readmit({ roster, changed }) {
    roster.removed = [];
    changed();
  },
};

const formats: Record<MessageType, z.ZodType> = { ...playerMessages, ...hostMessages };
export const MESSAGE_TYPES = Object.keys(formats) as MessageType[];

/** A message of the wrong shape is dropped. A request that cannot be met throws `Refused`. */
export function handle(venue: Venue, from: Member, type: MessageType, payload: unknown): unknown {
  const parsed = formats[type].safeParse(payload);
  if (!parsed.success) return undefined;
  from.activeTick = venue.roster.match.world.tick;
  if (venue.roster.standIn && chooseStandIn(venue.roster)) venue.changed();
  if (type in hostMessages && from !== actingHost(venue.roster)) throw new Refused("notHost");
  return handlers[type](venue, from, parsed.data as never);
}
