// The secrets that take seats again. Each tab has a token of its own, in sessionStorage, and so is a player of
// its own. The browser lists the seats that its tabs have had, in localStorage, so that a new tab can take
// over from one that was closed.

import type { EndReason } from "../net/session.ts";
import { unlessRefused } from "./unless-refused.ts";

const TAB_TOKEN = "oneball.token";
const SEAT_PREFIX = "oneball.seat.";
/** How long a tab that is listed as open has to say so. A duplicated tab, and one that was killed, are not. */
const ANSWER_MS = 2000;
/** Longer than a server keeps a round. */
const KEEP_MS = 31 * 24 * 3600_000;

interface Seat {
  version: 1;
  code: string;
  token: string;
  usedAt: number;
  state: "open" | "closed" | "removed";
}

export interface SeatClaim {
  token(): Promise<string>;
  /** Call once the room has let this tab in. */
  keep(code: string): void;
  /** Any tab may take it next. Even a seat that was given up is worth listing: its token passes a lock. */
  release(why?: EndReason): void;
}

const keyOf = (code: string, token: string): string => `${SEAT_PREFIX}${code}.${token}`;

function newToken(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-");
}

/** Where the browser forbids storage or is full, a seat lasts as long as its page. */
let pageToken: string | undefined;

function setTabToken(token: string): string {
  pageToken = token;
  unlessRefused(() => sessionStorage.setItem(TAB_TOKEN, token));
  return token;
}

/** Also forgets those that are too old to be of use. */
function seatsIn(code: string): Seat[] {
  return Object.entries<string>(localStorage).flatMap(([key, value]) => {
    const seat: Seat | undefined = key.startsWith(SEAT_PREFIX)
      ? unlessRefused(() => JSON.parse(value))
      : undefined;
    if (seat?.version !== 1) return [];
    if (seat.usedAt < Date.now() - KEEP_MS) localStorage.removeItem(key);
    return seat.code === code ? [seat] : [];
  });
}

async function isInAnotherTab({ code, token, state }: Seat): Promise<boolean> {
  if (state !== "open") return false;
  const channel = new BroadcastChannel(keyOf(code, token));
  return new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }) => data === "mine" && resolve(true);
    channel.postMessage("whose");
    setTimeout(resolve, ANSWER_MS, false);
  }).finally(() => channel.close());
}

/** This tab's own seat, or else the one that was used last. Whoever was removed is no newcomer in a new tab. */
async function chooseToken(code: string | undefined): Promise<string> {
  const own = pageToken ?? unlessRefused(() => sessionStorage.getItem(TAB_TOKEN)) ?? newToken();
  const listed = (code && unlessRefused(() => seatsIn(code))) || [];
  const isWelcome = listed.some(({ state }) => state !== "removed");
  const seats = listed
    .filter(({ token, state }) => token === own || state !== "removed" || !isWelcome)
    .sort((a, b) => Number(b.token === own) - Number(a.token === own) || b.usedAt - a.usedAt);
  const taken = seats.map(isInAnotherTab);
  for (const [index, { token }] of seats.entries()) if (!(await taken[index])) return setTabToken(token);
  return setTabToken(seats.some(({ token }) => token === own) ? newToken() : own);
}

/** Without a code, for a room that is about to be opened. A second try takes its seat back from any other tab. */
export function claimSeat(wanted: string | undefined, again: boolean): SeatClaim {
  const chosen = chooseToken(again ? undefined : wanted);
  const released = new AbortController();
  const { signal } = released;
  let code = wanted;
  let token: string | undefined;
  let channel: BroadcastChannel | undefined;
  void chosen.then((value) => {
    token = value;
  });

  function list(state: Seat["state"]): void {
    if (!code || !token) return;
    const seat: Seat = { version: 1, code, token, usedAt: Date.now(), state };
    unlessRefused(() => localStorage.setItem(keyOf(seat.code, seat.token), JSON.stringify(seat)));
  }

  return {
    token: () => chosen,

    keep(joined) {
      if (!token || signal.aborted) return;
      code = joined;
      list("open");
      channel = new BroadcastChannel(keyOf(code, token));
      channel.onmessage = ({ data }) => data === "whose" && channel?.postMessage("mine");
      addEventListener("pageshow", () => list("open"), { signal });
      addEventListener("pagehide", () => list("closed"), { signal });
    },

    release(why) {
      if (signal.aborted) return;
      released.abort();
      channel?.close();
      if (why === "removed") list("removed");
      else if (channel && why !== "replaced") list("closed");
    },
  };
}
