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
