import type { CourseListing } from "@oneball/shared/course/listing";
import type { RecordEntry } from "@oneball/shared/protocol/records";

/** A course by its id, or else a daily hole. Without a date, that is today's. */
export interface Subject {
  courseId?: string;
  date?: string;
}

export type DailyListing = CourseListing & { date: string };

export function replayPath(courseId: string, { id }: RecordEntry, hole: number | undefined): string {
  return `records/${courseId}/${id}/${hole}`;
}

/** The server has answered that there is no such thing, so asking again is of no use. */
export function isMissing(status: unknown): boolean {
  return status === 400 || status === 404;
}
