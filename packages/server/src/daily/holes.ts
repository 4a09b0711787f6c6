import { canonicalJson } from "@oneball/shared/course/canonical";
import { type Course, courseFormat } from "@oneball/shared/course/format";
import { type CourseListing, listingOf } from "@oneball/shared/course/listing";
import { checkCourse } from "@oneball/shared/course/read";
import { dailyCourse } from "@oneball/shared/daily/daily";
import { dateInTitle, utcDate } from "@oneball/shared/daily/date";
import { LRUCache } from "lru-cache";
import type { Library, NamedCourse } from "../courses/library.ts";
import { idOf } from "../courses/stored.ts";
import { createWorkQueue, finishQueued } from "../courses/work-queue.ts";
import type { Log } from "../log.ts";
import { Refused } from "../refused.ts";
import type { Store } from "../store/store.ts";

/** In case the store has been emptied meanwhile. */
const STORE_AGAIN_MS = 60_000;
/** Short beside a patch interval, and long enough that a timer's rounding adds little to the rest after it. */
const SLICE_MS = 2;

export interface DailyListing extends CourseListing {
  date: string;
}

/** A date's hole is stored, as a course file, before it is first served. A change of rules then leaves it be. */
export interface DailyHoles {
  today(): Promise<DailyListing>;
  /** The date whose hole this is, or empty. The title says only which date to look up. */
  dateOf(named: NamedCourse): Promise<string>;
}

/** In slices, between the rooms' ticks. */
async function prove(date: string): Promise<Course> {
  return checkCourse(await finishQueued(createWorkQueue(), dailyCourse(date), SLICE_MS));
}

export function createDailyHoles(store: Store, library: Library, log: Log): DailyHoles {
  function decode(date: string, text: string): Course {
    try {
      return courseFormat.parse(JSON.parse(text));
    } catch (error) {
      log.error({ date, why: (error as Error).message.slice(0, 500) }, "cannot read a stored daily hole");
      throw new Refused("unreadable");
    }
  }

  async function stored(date: string): Promise<Course | undefined> {
    const text = await store.get(`daily:${date}`);
    return text === undefined ? undefined : decode(date, text);
  }

  /** The first process to store a hole decides it for the whole cluster. */
  async function storeOnce(date: string, course: Course): Promise<Course> {
    return decode(date, await store.setOnce(`daily:${date}`, canonicalJson(course)));
  }

  const proofs = new LRUCache<string, Promise<Course>>({ max: 1, memoMethod: prove });
  const served = new LRUCache<string, NamedCourse>({
    max: 2,
    ttl: STORE_AGAIN_MS,
    ignoreFetchAbort: true,
    async fetchMethod(date, before) {
      // A hole that has been served once is served whatever becomes of the store.
      const course = before
        ? await storeOnce(date, before.course).catch(() => before.course)
        : ((await stored(date)) ?? (await storeOnce(date, await proofs.memo(date))));
      const courseId = library.adopt(course);
      // For the other processes, and for a round that outlasts the day. A room's save tries again.
      await library.renew(courseId).catch(() => {});
      return { course, courseId };
    },
  });

  return {
    async today() {
      const date = utcDate(Date.now());
      const { course, courseId } = await served.forceFetch(date);
      return { date, ...listingOf(courseId, course) };
    },

    async dateOf({ course, courseId }) {
      const date = dateInTitle(course.title);
      if (!date) return "";
      const hole = date === utcDate(Date.now()) ? (await served.forceFetch(date)).course : await stored(date);
      return hole && idOf(hole) === courseId ? date : "";
    },
  };
}
