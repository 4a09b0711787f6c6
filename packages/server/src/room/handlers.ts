import { randomUUID } from "node:crypto";
import { NOBODY } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import {
  type ClientMessages,
  hostMessages,
  playerMessages,
  type ServerMessages,
} from "@oneball/shared/protocol/messages";
import type { z } from "zod";
import type { Library } from "../courses/library.ts";
import type { Allowance } from "../limits/allowance.ts";
import { Refused } from "../refused.ts";
import { takeCursor } from "./arrivals.ts";
import { submit } from "./match.ts";
import {
  actingHost,
  admit,
  freeSeat,
  type Member,
  makeWay,
  memberOf,
  nameFor,
  type Roster,
  seatMember,
} from "./roster.ts";
import { roundFor } from "./rounds.ts";

/** What a message can act on. */
export interface Venue {
  roster: Roster;
  library: Library;
  starts: Allowance;
  /** Call after a change to the roster. */
  changed(): void;
  ping(message: ServerMessages["ping"]): void;
  expel(member: Member): void;
}

type Handlers = {
  [Type in keyof ClientMessages]: (venue: Venue, from: Member, message: ClientMessages[Type]) => unknown;
};

/** Every ping is sent to the whole room, so one person's are at least this far apart. */
const PING_TICKS = TICKS_PER_SECOND / 4;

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
      name: nameFor(roster, "", "Bot"),
      bot: true,
    });
    changed();
  },

  async start(
    { roster: { match }, library, starts },
    { address = "" },
    { mode = match.world.mode, course = match.world.courseId },
  ) {
    if (!starts.has(address)) {
      throw new Refused("tooFast", `One network address may start ${STARTS.perSecond} rounds a second.`);
    }
    starts.spend(address);
    submit(match, { type: "start", ...(await roundFor(library, mode, course)) });
  },

  tune({ roster }, _, settings) {
    submit(roster.match, { type: "tune", settings });
  },

  lock(venue, _, { locked }) {
    venue.roster.locked = locked;
    venue.changed();
  },

  remove(venue, from, { sessionId }) {
    const member = memberOf(venue.roster, sessionId);
    if (member && member !== from) venue.expel(member);
  },
};

const formats = new Map<unknown, z.ZodType>(Object.entries({ ...playerMessages, ...hostMessages }));

/** A message of an unknown type or the wrong shape is dropped. A request that cannot be met throws `Refused`. */
export function handle(venue: Venue, from: Member, type: string | number, payload: unknown): unknown {
  const parsed = formats.get(type)?.safeParse(payload);
  if (!parsed?.success) return undefined;
  if (type in hostMessages && from !== actingHost(venue.roster)) throw new Refused("notHost");
  return handlers[type as keyof Handlers](venue, from, parsed.data as never);
}
