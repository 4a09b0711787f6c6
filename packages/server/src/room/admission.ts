import { createHash } from "node:crypto";
import type { joinOptions } from "@oneball/shared/protocol/messages";
import type { z } from "zod";
import { Refused } from "../refused.ts";
import { nameFor } from "./names.ts";
import { admit, isFull, type Member, makeWay, type Roster, setConnected } from "./roster.ts";

export type JoinOptions = z.output<typeof joinOptions>;

export interface Entry {
  member: Member;
  /** For someone who has come back: the session that had their place until now. */
  former?: string;
}

/** Places are given out here and not at matchmaking, so a seat that is only reserved takes up none. */
export function enter(roster: Roster, sessionId: string, { name, token }: JoinOptions): Entry {
  const tokenHash = token && createHash("sha256").update(token).digest("base64url");
  const member = tokenHash && roster.members.find((member) => member.tokenHash === tokenHash);
  if (member) {
    const former = member.sessionId;
    member.sessionId = sessionId;
    setConnected(roster, member, true);
    return { member, former };
  }
  if (tokenHash && roster.removed.includes(tokenHash)) throw new Refused("removed");
  if (roster.locked && !(tokenHash && roster.left.includes(tokenHash))) throw new Refused("locked");
  makeWay(roster);
  if (isFull(roster)) throw new Refused("full");
  roster.left = roster.left.filter((hash) => hash !== tokenHash);
  const shown = nameFor(roster.members, name, "Player");
  return { member: admit(roster, { sessionId, name: shown, tokenHash, bot: false }) };
}
