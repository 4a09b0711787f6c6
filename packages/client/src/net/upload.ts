import type { Course } from "@oneball/shared/course/format";
import { compactCourse } from "@oneball/shared/course/write";
import { ANSWER_MS, withTimeout } from "./timeout.ts";

/** A poor mobile link, at 160 kbit/s. */
const SLOWEST_BYTES_PER_MS = 20;

export type UploadFailure = "noAnswer" | "tooFast" | "full" | "refused";

const FAILURES: Record<number, UploadFailure> = {
  400: "refused",
  413: "refused",
  429: "tooFast",
  503: "tooFast",
  507: "full",
};

/** Hands the course to the server. Rejects if no answer comes in time. */
export function upload(course: Course, cancelled: AbortSignal): Promise<{ id: string } | UploadFailure> {
  const body = compactCourse(course);
  async function post(signal: AbortSignal): Promise<{ id: string } | UploadFailure> {
    const response = await fetch("courses", { method: "POST", body, signal });
    return response.ok ? response.json() : (FAILURES[response.status] ?? "noAnswer");
  }
  return withTimeout(post, cancelled, ANSWER_MS + body.length / SLOWEST_BYTES_PER_MS);
}
