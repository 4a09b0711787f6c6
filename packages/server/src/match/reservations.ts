import type { Course } from "@oneball/shared/course/format";
import type { Round } from "@oneball/shared/match/inputs";
import { Refused } from "../refused.ts";
import { type CourseCost, costOf } from "./costs.ts";

/** A round that adds more than this is a large one. Those cannot crowd out the others: they get only a share. */
const LARGE_BYTES = 1e6;
const LARGE_SHARE = 0.75;

type Named = Pick<Round, "course" | "courseId">;

interface InPlay {
  course: Course;
  cost: CourseCost;
  rooms: number;
}

/** The memory that rounds share. Each reserves what its costliest hole needs, so none is stopped halfway. */
export interface Reservations {
  /**
   * Reserves a round on this course, in place of one on the `former` course if there is any. Returns the
   * one copy of the course that all its rooms must play. Throws `Refused`, and then changes nothing.
   */
  reserve(round: Named, formerId?: string): Course;
  release(courseId: string): void;
  usedBytes(): number;
}

/** What one more room adds. Each of a course's rooms may come to be on a different hole. */
function nextRoomBytes({ cost, rooms }: InPlay): number {
  return (rooms === 0 ? cost.parsed : 0) + (cost.holes[rooms] ?? 0) + cost.room;
}

export function createReservations(limitBytes: number): Reservations {
  const inPlay = new Map<string, InPlay>();
  /** So that asking again after a refusal costs nothing. */
  const costs = new WeakMap<Course, CourseCost>();
  let used = 0;

  function lastRoomBytes(courseId: string | undefined): number {
    const entry = courseId === undefined ? undefined : inPlay.get(courseId);
    return entry ? nextRoomBytes({ ...entry, rooms: entry.rooms - 1 }) : 0;
  }

  function release(courseId: string): void {
    used -= lastRoomBytes(courseId);
    const entry = inPlay.get(courseId);
    if (entry && --entry.rooms === 0) inPlay.delete(courseId);
  }

  return {
    reserve({ course, courseId }, formerId) {
      const entry = inPlay.get(courseId) ?? { course, cost: costs.get(course) ?? costOf(course), rooms: 0 };
      costs.set(course, entry.cost);
      if (courseId === formerId) return entry.course;

      const bytes = nextRoomBytes(entry);
      const growth = bytes - lastRoomBytes(formerId);
      const large = bytes > LARGE_BYTES;
      if (growth > 0 && used + growth > limitBytes * (large ? LARGE_SHARE : 1)) {
        throw new Refused(
          "serverFull",
          large
            ? "This server has no memory left for another large course. Try a smaller one, or try again later."
            : "This server has no memory left for another round. Try again later.",
        );
      }
      if (formerId !== undefined) release(formerId);
      used += bytes;
      entry.rooms++;
      inPlay.set(courseId, entry);
      return entry.course;
    },
    release,
    usedBytes: () => used,
  };
}
