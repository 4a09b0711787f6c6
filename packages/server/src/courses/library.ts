import { CHALLENGE_HOLES } from "@oneball/shared/challenges/holes";
import { BUILT_IN_COURSES, RETIRED_COURSES } from "@oneball/shared/course/built-in";
import type { Course } from "@oneball/shared/course/format";
import { type CourseListing, listingOf } from "@oneball/shared/course/listing";
import { PRACTICE_COURSE } from "@oneball/shared/course/practice";
import { InvalidFile } from "@oneball/shared/course/reading";
import { WARM_UP_COURSE } from "@oneball/shared/course/warm-up";
import { courseOf } from "@oneball/shared/course/write";
import { challengeCourse } from "@oneball/shared/protocol/challenge";
import { LRUCache } from "lru-cache";
import { createBackground } from "../background.ts";
import { createLog, type Log } from "../log.ts";
import { Refused } from "../refused.ts";
import { isDueForRenewal, LIFETIME_SECONDS, type Store } from "../store/store.ts";
import { decodeCourse, encodeCourse, idOf, pack } from "./stored.ts";
import { createWorkQueue, oneAtATime } from "./work-queue.ts";

/** The memory for stored courses that are kept ready though no room is on them. */
export const CACHE_BYTES = 24e6;
const CACHE_MS = 3600_000;
/** The most that a character of JSON takes, parsed and gzipped: the 6 of "[0,1]," become 72 bytes. */
const BYTES_PER_CHARACTER = 13;
/** The same for what any course takes, whatever its holes. */
const BYTES_PER_COURSE = 4000;

export interface NamedCourse {
  course: Course;
  courseId: string;
}

/** Every course that this server can play, each named by the hash of its canonical JSON. */
export interface Library {
  standard: NamedCourse;
  practice: NamedCourse;
  warmUp: NamedCourse;
  /** Each built-in hole alone, by the name that `challengeCourse` gives it. */
  challenges: Map<string, NamedCourse>;
  /** The built-in courses and the host's. Uploads are never listed. */
  listed: CourseListing[];
  /** Whether it is one of those. */
  offers(id: string): boolean;
  /** Rejects with `Refused` if the store fails, or has the course in a form that cannot be read. */
  find(id: string): Promise<NamedCourse | undefined>;
  /** The course's JSON with its defaults filled in, gzipped. */
  packed(id: string): Promise<Buffer | undefined>;
  /** Makes a sound course one of this process's own, without listing it. Returns its id. */
  adopt(course: Course): string;
  /**
   * Sees to it that a course which this process has in memory is in the store, with its lifetime ahead.
   * Built-in and host's courses too: a saved round names its course, and a restart may change them.
   */
  renew(id: string): Promise<void>;
  /** For a store that may have lost everything. */
  forgetRenewals(): void;
  /** Checks someone's file and stores it, or rejects with `InvalidFile` or `Refused`. Returns its id. */
  upload(file: Uint8Array): Promise<string>;
}

/** By way of its JSON, so that the server plays the very numbers that clients get: JSON has no -0. */
function named(course: Course): NamedCourse {
  return { course: JSON.parse(JSON.stringify(course)), courseId: idOf(course) };
}

/** `inPlay` gives the course of each room in this process. Rooms on the same course share one copy. */
export function createLibrary(
  store: Store,
  hostCourses: Course[] = [],
  inPlay: () => NamedCourse[] = () => [],
  log: Log = createLog("silent"),
  background = createBackground(),
): Library {
  const practice = named(PRACTICE_COURSE);
  const warmUp = named(WARM_UP_COURSE);
  const challenges = new Map(
    [...CHALLENGE_HOLES].map(([id, hole]) => [
      challengeCourse(id),
      named(courseOf(hole.name, "meadow", [hole])),
    ]),
  );
  const offered = [...BUILT_IN_COURSES, ...hostCourses].map(named);
  const own = new Map([practice, ...offered].map((entry) => [entry.courseId, entry]));
  const listed = [...own.values()]
    .filter((entry) => entry !== practice)
    .map(({ courseId, course }) => listingOf(courseId, course));
  for (const entry of [warmUp, ...challenges.values(), ...RETIRED_COURSES.map(named)])
    if (!own.has(entry.courseId)) own.set(entry.courseId, entry);
  const queued = createWorkQueue();
  /** A round's save waits for its course's renewal, so that must not queue behind other rooms' courses. */
  const queueRenewal = createWorkQueue();

  /** One course is decoded at a time, so that those which wait take no more memory than in the store. */
  const inTurn = oneAtATime();
  const cache = new LRUCache<string, NamedCourse>({
    maxSize: CACHE_BYTES,
    ttl: CACHE_MS,
    ignoreFetchAbort: true,
    async fetchMethod(courseId, _, { options }) {
      const text = await store.get(`course:${courseId}`);
      if (text === undefined) return undefined;
      const decoded = inTurn(() => decodeCourse(text, queued));
      const { course, length } = await decoded.catch((error: Error) => {
        log.error(
          { course: courseId.slice(0, 8), why: error.message.slice(0, 500) },
          "cannot read a stored course",
        );
        throw new Refused("unreadable");
      });
      options.size = BYTES_PER_COURSE + length * BYTES_PER_CHARACTER;
      return { course, courseId };
    },
  });

  function inMemory(id: string): NamedCourse | undefined {
    const found = own.get(id) ?? inPlay().find(({ courseId }) => courseId === id) ?? cache.get(id);
    return found && { course: found.course, courseId: id };
  }

  const find = async (id: string): Promise<NamedCourse | undefined> => inMemory(id) ?? cache.fetch(id);

  async function storeAgain({ course, courseId }: NamedCourse): Promise<void> {
    const { text } = await encodeCourse(course, queueRenewal);
    await store.set(`course:${courseId}`, text, LIFETIME_SECONDS.course, "exempt");
  }

  const packs = new WeakMap<Course, Promise<Buffer>>();
  const renewals = new LRUCache<string, { at: number; done: Promise<unknown> }>({ max: 1000 });

  return {
    standard: offered[0] as NamedCourse,
    practice,
    warmUp,
    challenges,
    listed,
    offers: (courseId) => listed.some(({ id }) => id === courseId),
    find,

    async packed(id) {
      const { course } = (await find(id)) ?? {};
      if (!course) return undefined;
      if (!packs.has(course)) {
        // A copy of its own size: zlib's result can be a small part of a 16 kB buffer.
        const zipped = queued(() => JSON.stringify(course)).then((json) => pack(json));
        packs.set(
          course,
          zipped.then((bytes) => Buffer.alloc(bytes.length, bytes)),
        );
      }
      return packs.get(course);
    },

    adopt(course) {
      const entry = named(course);
      if (!own.has(entry.courseId)) own.set(entry.courseId, entry);
      return entry.courseId;
    },

    async renew(id) {
      let last = renewals.get(id);
      if (!last || isDueForRenewal(last.at)) {
        const found = inMemory(id);
        if (!found) return;
        last = { at: Date.now(), done: storeAgain(found) };
        renewals.set(id, last);
        last.done.catch(() => renewals.delete(id));
      }
      await last.done;
    },

    forgetRenewals: () => renewals.clear(),

    async upload(file) {
      const checked = await background("checkUpload", file);
      if ("reason" in checked) throw new InvalidFile(checked.reason, checked.place);
      await store.set(`course:${checked.id}`, checked.text, LIFETIME_SECONDS.course, "upload");
      return checked.id;
    },
  };
}
