// A tournament's routes on the server.
import type { Entry, Standings, TeamChoice, TournamentSettings } from "@oneball/shared/protocol/tournament";
import { withTimeout } from "../net/timeout.ts";
import { getPreference, setPreference } from "../storage/preferences.ts";

/** With a body it is a POST. What it rejects with can be given to `endReasonOf`. */
function request<Answer>(path: string, bearer?: string, body?: object): Promise<Answer> {
  return withTimeout(async (signal) => {
    const response = await fetch(`tournaments${path}`, {
      method: body ? "POST" : "GET",
      headers: bearer ? { Authorization: `Bearer ${bearer}` } : {},
      body: body && JSON.stringify(body),
      signal,
    });
    const answer = await response.json();
    if (response.ok) return answer;
    throw Object.assign(new Error(answer.error), { code: answer.code });
  });
}

/** Resolves with its code. This browser keeps the secret, and so is its organiser. */
export async function openTournament(settings: Partial<TournamentSettings>): Promise<string> {
  const { code, secret } = await request<{ code: string; secret: string }>("", undefined, settings);
  setPreference(`organiser.${code}`, secret);
  return code;
}

export function isOrganiser(code: string): boolean {
  return getPreference(`organiser.${code}`) !== undefined;
}

export function organise(code: string, action: "start" | "end"): Promise<Standings> {
  return request(`/${code}/${action}`, getPreference(`organiser.${code}`), {});
}

export function fetchStandings(code: string): Promise<Standings> {
  return request(`/${code}`);
}

export function fetchEntry(code: string, token: string): Promise<Entry | null> {
  return request(`/${code}/entry`, token);
}

export function enter(code: string, token: string, team: TeamChoice): Promise<Entry> {
  return request(`/${code}/entry`, token, { team });
}
