// A record's replay file is several times the size of its recording, so it is built when it is asked for.
import type { Course } from "@oneball/shared/course/format";
import { LRUCache } from "lru-cache";
import type { Background } from "../background.ts";
import { oneAtATime } from "../courses/work-queue.ts";
import type { RecordStore } from "./record-store.ts";

const BUILDS_WAITING = 8;
const CACHE_BYTES = 8e6;

/** Gzipped. Its caller sees to it that the entry is still listed. */
export type ReplayFiles = (course: Course, id: string, hole: number) => Promise<Buffer | undefined>;

export function createReplayFiles(records: RecordStore, background: Background): ReplayFiles {
  const inTurn = oneAtATime(BUILDS_WAITING);
  const files = new LRUCache<string, Buffer, Parameters<ReplayFiles>>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ length }) => length,
    ignoreFetchAbort: true,
    async fetchMethod(_, __, { context: [course, id, hole] }) {
      const stored = await records.storedRecording(id, hole);
      if (stored === undefined) return undefined;
      const file = await inTurn(() => background("buildReplay", { stored, course }));
      return Buffer.from(file.buffer);
    },
  });
  return (course, id, hole) => files.fetch(`${id} ${hole}`, { context: [course, id, hole] });
}
