// A tournament's HTTP routes, as a program would call them.
import type { Standings } from "@oneball/shared/protocol/tournament";
import { Client } from "colyseus.js";

/** Rejects with the refusal's code and sentence. */
async function call(url: string, path: string, bearer?: string, body?: object) {
  const response = await fetch(new URL(path, url), {
    method: body ? "POST" : "GET",
    headers: bearer ? { authorization: `Bearer ${bearer}` } : {},
    body: body && JSON.stringify(body),
  });
  const answer = await response.json();
  if (response.ok) return answer;
  throw Object.assign(new Error(answer.error), { code: answer.code });
}

/** The same tournament can be reached at another address, after a restart or in a cluster. */
export function tournamentAt(url: string, { code, secret }: { code: string; secret?: string }) {
  const path = `tournaments/${code}`;
  const tokenOf = (name: string) => `the-secret-token-of-${name}`;
  const enter = (name: string, team?: number | string): Promise<{ team: number; room: string }> =>
    call(url, `${path}/entry`, tokenOf(name), { team });
  return {
    code,
    secret,
    enter,
    /** Enters, and joins the team's room with a stock client. */
    async join(name: string, team?: number | string) {
      const { room } = await enter(name, team);
      return new Client(url).joinById(room, { name, token: tokenOf(name) });
    },
    standings: (): Promise<Standings> => call(url, path),
    start: (): Promise<Standings> => call(url, `${path}/start`, secret, {}),
    end: (): Promise<Standings> => call(url, `${path}/end`, secret, {}),
  };
}

export async function openTournament(url: string, settings: object = {}) {
  return tournamentAt(url, await call(url, "tournaments", undefined, settings));
}

/** `SINK` holes out from this tee, and `TAP` wastes a stroke. */
export const SHORT_HOLE = { cup: [30, 0] };
export const SINK = { x: 1, y: 0, force: 0.8 };
export const TAP = { x: -1, y: 0, force: 0.02 };
