import type { Pars } from "@oneball/shared/course/par";
import { withTimeout } from "./timeout.ts";

/** A course that the server offers. */
export interface CourseListing extends Pars {
  id: string;
  title: string;
  holes: number;
}

export function fetchJson<Answer>(path: string, cancelled?: AbortSignal, ms?: number): Promise<Answer> {
  async function get(signal: AbortSignal): Promise<Answer> {
    const response = await fetch(path, { signal });
    if (!response.ok) throw new Error(`GET ${path}: ${response.status}`);
    return response.json();
  }
  return withTimeout(get, cancelled, ms);
}

export function fetchCourseList(): Promise<CourseListing[]> {
  return fetchJson("courses");
}

/** The page's own address serves nearly everyone, so a link is not kept waiting long for a better one. */
const INFO_MS = 5000;

/** Where links for other people start: on the host's own machine, the server's address on the LAN. */
export async function shareBase(): Promise<string> {
  const info = await fetchJson<{ lan?: string | null }>("info", undefined, INFO_MS).catch(() => undefined);
  return info?.lan ?? new URL(".", location.href).href;
}
