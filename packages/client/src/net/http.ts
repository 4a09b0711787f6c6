import type { CourseListing } from "@oneball/shared/course/listing";
import { withTimeout } from "./timeout.ts";

/** The first request for a day's hole waits for its proof, which gives way to the server's games. */
const DAILY_MS = 60_000;

export function fetchJson<Answer>(path: string, cancelled?: AbortSignal, ms?: number): Promise<Answer> {
  async function get(signal: AbortSignal): Promise<Answer> {
    const response = await fetch(path, { signal });
    if (!response.ok) throw new Error(`GET ${path}: ${response.status}`, { cause: response.status });
    return response.json();
  }
  return withTimeout(get, cancelled, path.startsWith("daily") ? DAILY_MS : ms);
}

export function fetchCourseList(): Promise<CourseListing[]> {
  return fetchJson("courses");
}
