import { canonicalJson } from "@oneball/shared/course/canonical";
import { type Course, courseFormat } from "@oneball/shared/course/format";
import { checkCourse } from "@oneball/shared/course/read";
import { dailyCourse } from "@oneball/shared/daily/daily";
import { dateInTitle, utcDate } from "@oneball/shared/daily/date";
import { LRUCache } from "lru-cache";
import type { Library, NamedCourse } from "../courses/library.ts";
import { idOf } from "../courses/stored.ts";
import { createJobQueue } from "../courses/work-queue.ts";
import type { Log } from "../log.ts";
import { Refused } from "../refused.ts";
import type { Store } from "../store/store.ts";

/** In case the store has been emptied meanwhile. */
const STORE_AGAIN_MS = 60_000;
/** A proof takes some seconds, in slices. Each date needs one, once, so a stranger can only bring them forward. */
const PAST_PROOFS_AT_ONCE = 4;
const MOST_SERVED = 400;

/** A date's hole is stored, as a course file, before it is first served. A change of rules then leaves it be. */
export interface DailyHoles {
  /** Its caller sees to it that the date is not in the future. */
  on(date: string): Promise<NamedCourse>;
  /** The date whose hole this is, or empty. The title says only which date to look up. */
  dateOf(named: NamedCourse): Promise<string>;
}

function* prove(date: string): Generator<unknown, Course, void> {
  const course = yield* dailyCourse(date);
  yield;
  return checkCourse(course);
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

  /** Today's never waits for another day's. */
  const [proveToday, provePast] = [createJobQueue(), createJobQueue(PAST_PROOFS_AT_ONCE)];
  /** While the store fails, a hole is not proven again for each request. */
  const proofs = new LRUCache<string, Course>({
    max: MOST_SERVED,
    ignoreFetchAbort: true,
    fetchMethod: (date) => (date === utcDate(Date.now()) ? proveToday : provePast)(prove(date)),
  });
  const served = new LRUCache<string, NamedCourse>({
    max: MOST_SERVED,
    ttl: STORE_AGAIN_MS,
    ignoreFetchAbort: true,
    async fetchMethod(date, before) {
      // A hole that has been served once is served whatever becomes of the store.
      const course = before
        ? await storeOnce(date, before.course).catch(() => before.course)
        : ((await stored(date)) ?? (await storeOnce(date, await proofs.forceFetch(date))));
      const courseId = library.adopt(course);
      // For the other processes, and for a round that outlasts the day. A room's save tries again.
      await library.renew(courseId).catch(() => {});
      return { course, courseId };
    },
  });

  return {
    on: (date) => served.forceFetch(date),

    async dateOf({ course, courseId }) {
      const date = dateInTitle(course.title);
      if (!date) return "";
      const hole = date === utcDate(Date.now()) ? (await served.forceFetch(date)).course : await stored(date);
      return hole && idOf(hole) === courseId ? date : "";
    },
  };
}
