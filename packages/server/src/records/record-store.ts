// Every call reads the store, so that all processes, and the `records` command, see a change at once.
import { RULES_VERSION } from "@oneball/shared/match/version";
import type { RoundScore, TableKey } from "@oneball/shared/protocol/records";
import type { Recording } from "@oneball/shared/replay/recorder";
import { LRUCache } from "lru-cache";
import type { z } from "zod";
import type { Log } from "../log.ts";
import { Refused } from "../refused.ts";
import { DAY_SECONDS, type Store } from "../store/store.ts";
import { createUpdater, type Updater } from "../store/updater.ts";
import { type Signed, type SignedEntry, scoresFormat, signedFormat } from "./format.ts";
import { addEntry, addScore, type Place, removeScore, wouldList } from "./ranking.ts";
import { encodeRecording, isStorable } from "./recordings.ts";

/** From the start of a daily hole's date. Its scores serve only to tell that day's teams their places. */
const DAILY_DAYS = { records: 400, scores: 2 };
/** An offered course's are kept for good. An entry has to have some lifetime. */
const COURSE_DAYS = 100 * 365;

/** Full tables take milliseconds to parse, and up to 400 kB to keep. */
const MOST_PARSED = 16;

/** A course that has records. */
export interface RankedCourse {
  courseId: string;
  title: string;
  /** The date, for a daily hole. */
  daily?: string;
}

/** Each call rejects with `Refused` if the store fails, or has what cannot be read. */
export interface RecordStore {
  /** Counts a result in its table. Nothing of it is listed. */
  enter(course: RankedCourse, result: RoundScore & TableKey): Promise<Place & { wouldList: boolean }>;
  /** Lists a result, with the recordings that there is room for. Resolves with its name, unless it is not good enough. */
  sign(
    course: RankedCourse,
    entry: Omit<SignedEntry, "replays">,
    recordings: ReadonlyMap<number, Recording>,
  ): Promise<string | undefined>;
  /** Under today's rules. It is the same object while nothing changes, and must not be changed. */
  signed(courseId: string): Promise<Signed>;
  /** For `decodeRecording`. */
  storedRecording(id: string, hole: number): Promise<string | undefined>;
  /** Of every course and version of the rules. One that cannot be read is logged and left out. */
  all(): AsyncIterable<Signed>;
  /** With its replays, and its score. */
  remove(from: Signed, entry: SignedEntry): Promise<void>;
}

const signedKey = (courseId: string, rules = RULES_VERSION): string => `records:${rules}:${courseId}`;
const scoresKey = (courseId: string, { mode, players }: TableKey, rules = RULES_VERSION): string =>
  `scores:${rules}:${courseId}:${mode}:${players}`;
const replayKey = (id: string, hole: number): string => `replay:${id}:${hole}`;

function secondsLeft({ daily }: { daily?: string }, kind: keyof typeof DAILY_DAYS): number {
  if (!daily) return COURSE_DAYS * DAY_SECONDS;
  return Math.max(1, (Date.parse(daily) - Date.now()) / 1000 + DAILY_DAYS[kind] * DAY_SECONDS);
}

export function createRecordStore(store: Store, log: Log): RecordStore {
  function parse<Value>(format: z.ZodType<Value>, text: string): Value | undefined {
    try {
      return format.parse(JSON.parse(text));
    } catch (error) {
      log.error({ why: (error as Error).message.slice(0, 500) }, "cannot read stored records");
      return undefined;
    }
  }

  /** A key with no entry reads as an empty one. */
  function read<Value>(format: z.ZodType<Value>, text: string | undefined): Value {
    const empty = {
      version: 1,
      rules: RULES_VERSION,
      courseId: "",
      title: "",
      entries: [],
      best: [],
      rest: {},
    };
    const value = text === undefined ? format.parse(empty) : parse(format, text);
    if (!value) throw new Refused("unreadable", "These records are damaged, or need a newer Oneball.");
    return value;
  }

  const updaterOf = <Value extends { daily?: string }>(
    format: z.ZodType<Value>,
    kind: keyof typeof DAILY_DAYS,
  ): Updater<Value> =>
    createUpdater(store, {
      read: (text) => read(format, text),
      seconds: (value) => secondsLeft(value, kind),
    });
  const updateSigned = updaterOf(signedFormat, "records");
  const updateScores = updaterOf(scoresFormat, "scores");

  const parsed = new LRUCache<string, { text?: string; value: Signed }>({ max: MOST_PARSED });
  async function signed(courseId: string): Promise<Signed> {
    const text = await store.get(signedKey(courseId));
    const known = parsed.get(courseId);
    if (known && known.text === text) return known.value;
    const value = read(signedFormat, text);
    if (text !== undefined) parsed.set(courseId, { text, value });
    return value;
  }

  /** Of every hole, since its signing may have been cut short before it said which have one. */
  async function deleteReplays({ id, card }: Pick<SignedEntry, "id" | "card">): Promise<void> {
    await Promise.all(card.map((_, hole) => store.delete(replayKey(id, hole))));
  }

  async function storeReplays(
    course: RankedCourse,
    entry: Pick<SignedEntry, "id" | "card">,
    recordings: [hole: number, Recording][],
  ): Promise<void> {
    const replays: number[] = [];
    for (const [hole, recording] of recordings) {
      if (!isStorable(recording)) continue;
      const text = await encodeRecording(recording);
      await store.set(replayKey(entry.id, hole), text, secondsLeft(course, "records"), "upload").then(
        () => replays.push(hole),
        ({ message }: Refused) => log.warn({ why: message }, "could not store a record's replay"),
      );
    }
    const isListed = await updateSigned(signedKey(course.courseId), ({ entries }) => {
      const listed = entries.find(({ id }) => id === entry.id);
      if (listed) listed.replays = replays;
      return listed !== undefined;
    });
    if (!isListed) await deleteReplays(entry);
  }

  return {
    signed,

    async enter({ courseId, daily }, result) {
      // First, so that a failure leaves the result uncounted, to be entered again.
      const { entries } = await signed(courseId);
      const place = await updateScores(scoresKey(courseId, result), (scores) =>
        addScore(Object.assign(scores, { daily }), result),
      );
      return { ...place, wouldList: wouldList(entries, result) };
    },

    async sign(course, entry, recordings) {
      // The room may begin another round meanwhile.
      const kept = [...recordings];
      const { name, displaced = [] } = await updateSigned(signedKey(course.courseId), (signed) => {
        // An attempt that seemed to fail may have landed.
        const listed = signed.entries.find(({ id }) => id === entry.id);
        if (listed || !wouldList(signed.entries, entry)) return { name: listed?.name };
        Object.assign(signed, course);
        return { name: entry.name, displaced: addEntry(signed, { ...entry, replays: [] }) };
      });
      if (name === undefined) return undefined;
      for (const each of displaced) await deleteReplays(each);
      await storeReplays(course, entry, kept);
      return name;
    },

    storedRecording: (id, hole) => store.get(replayKey(id, hole)),

    async *all() {
      for await (const text of store.values("records")) {
        const found = parse(signedFormat, text);
        if (found) yield found;
      }
    },

    async remove({ courseId, rules }, entry) {
      const wasListed = await updateSigned(signedKey(courseId, rules), (signed) => {
        const { length } = signed.entries;
        signed.entries = signed.entries.filter(({ id }) => id !== entry.id);
        return signed.entries.length < length;
      });
      await deleteReplays(entry);
      if (wasListed)
        await updateScores(scoresKey(courseId, entry, rules), (scores) => removeScore(scores, entry));
    },
  };
}
