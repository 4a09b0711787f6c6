import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import type { Course } from "@oneball/shared/course/format";
import { parOf } from "@oneball/shared/course/par";
import { PRACTICE_COURSE } from "@oneball/shared/course/practice";
import { checkInSteps, courseJson } from "@oneball/shared/course/read";
import { LRUCache } from "lru-cache";
import { Refused } from "../refused.ts";
import type { Store } from "../store/store.ts";
import { createPacer } from "./pacer.ts";

/** A course is kept for this long after it was last played. */
const KEEP_SECONDS = 30 * 24 * 3600;
// Sizes are bytes of JSON. Parsed, a course takes up to twelve times as much.
/** What is kept ready for rooms that are yet to start. */
const MEMORY_BYTES = 4e6;
/** Large courses in play, together. A small one is always let in: the limit on rooms bounds those. */
const IN_PLAY_BYTES = 20e6;
const SMALL_BYTES = 100e3;
/** A course that is being played is renewed in the store this often. */
const MEMORY_MS = 3600_000;

export interface NamedCourse {
  course: Course;
  courseId: string;
}

export interface Listing {
  id: string;
  title: string;
  holes: number;
  par: number;
}

/** Every course that this server can play, each named by the hash of its JSON. */
export interface Library {
  standard: NamedCourse;
  practice: NamedCourse;
  /** The built-in courses and the host's. Uploads are never listed. */
  listed: Listing[];
  /** Rejects with `Refused` if there is no room for another large course. */
  find(id: string): Promise<NamedCourse | undefined>;
  /** The course's JSON, gzipped. */
  packed(id: string): Promise<Buffer | undefined>;
  /** Stores a course that is known to be sound, for every process. Returns its id. */
  add(course: Course): Promise<string>;
  /** Checks someone's file and adds it, or rejects with `InvalidFile`. */
  upload(file: Uint8Array): Promise<string>;
}

const pack = promisify(gzip);
const unpack = promisify(gunzip);

/** A checked course has its keys in the format's order and no defaults left out, so its JSON is canonical. */
function idOf(json: string): string {
  return createHash("sha256").update(json).digest("hex").slice(0, 32);
}

/** By way of its JSON, so that the server plays the very numbers that clients get: JSON has no -0. */
function named(json: string): NamedCourse {
  return { course: JSON.parse(json), courseId: idOf(json) };
}

function listing({ course, courseId }: NamedCourse): Listing {
  return { id: courseId, title: course.title, holes: course.holes.length, par: parOf(course) };
}

/** `inPlay` gives the course of each room in this process. Rooms on the same course share one copy. */
export function createLibrary(
  store: Store,
  hostCourses: Course[] = [],
  inPlay: () => NamedCourse[] = () => [],
): Library {
  const practice = named(JSON.stringify(PRACTICE_COURSE));
  const offered = [...BUILT_IN_COURSES, ...hostCourses].map((course) => named(JSON.stringify(course)));
  const own = new Map([practice, ...offered].map((entry) => [entry.courseId, entry]));
  const ownPacked = new Map<string, Promise<Buffer>>();
  const paced = createPacer();

  async function packed(id: string): Promise<Buffer | undefined> {
    const entry = own.get(id);
    if (entry && !ownPacked.has(id)) ownPacked.set(id, pack(JSON.stringify(entry.course)));
    if (entry) return ownPacked.get(id);
    const stored = await store.get(`course:${id}`);
    return stored === undefined ? undefined : Buffer.from(stored, "base64");
  }

  function keep(id: string, bytes: Buffer): Promise<void> {
    return store.set(`course:${id}`, bytes.toString("base64"), KEEP_SECONDS);
  }

  const sizes = new WeakMap<Course, number>();
  const uploads = new LRUCache<string, NamedCourse>({
    maxSize: MEMORY_BYTES,
    ttl: MEMORY_MS,
    ignoreFetchAbort: true,
    async fetchMethod(id, _, { options }) {
      const bytes = await packed(id);
      if (!bytes) return undefined;
      // A full store is no reason not to play.
      await keep(id, bytes).catch(() => {});
      const json = await unpack(bytes);
      options.size = json.length;
      const entry = await paced(() => named(json.toString()));
      sizes.set(entry.course, json.length);
      return entry;
    },
  });

  const renewed = new LRUCache<string, true>({ max: 1000, ttl: MEMORY_MS });

  /** Built-in and host's courses are stored too: a saved round names its course, and a restart may change them. */
  function renew({ course, courseId }: NamedCourse): NamedCourse {
    if (!renewed.has(courseId)) {
      renewed.set(courseId, true);
      add(course).catch(() => renewed.delete(courseId));
    }
    return { course, courseId };
  }

  async function find(id: string): Promise<NamedCourse | undefined> {
    const atHand = own.get(id) ?? inPlay().find(({ courseId }) => courseId === id);
    if (atHand) return renew(atHand);

    const found = await uploads.fetch(id);

    const size = (found && sizes.get(found.course)) ?? 0;
    const large = [...new Set(inPlay().map(({ course }) => course))]
      .map((course) => sizes.get(course) ?? 0)
      .filter((bytes) => bytes > SMALL_BYTES);
    if (size <= SMALL_BYTES || large.reduce((sum, bytes) => sum + bytes, size) <= IN_PLAY_BYTES) return found;
    throw new Refused(
      "serverFull",
      `This server plays ${IN_PLAY_BYTES / 1e6} MB of large courses at once. Try again later.`,
    );
  }

  async function add(course: Course): Promise<string> {
    const json = await paced(() => JSON.stringify(course));
    const id = idOf(json);
    await keep(id, await pack(json));
    return id;
  }

  return {
    get standard() {
      return renew(offered[0] as NamedCourse);
    },
    practice,
    listed: [...own.values()].filter((entry) => entry !== practice).map(listing),
    find,
    packed,
    add,
    async upload(file) {
      const steps = checkInSteps(await paced(() => courseJson(file)));
      for (;;) {
        const { done, value } = await paced(() => steps.next());
        if (done) return add(value);
      }
    },
  };
}
