// A record's replay file is several times the size of its recording, so it is built when it is asked for.
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGzip } from "node:zlib";
import type { Course } from "@oneball/shared/course/format";
import { buildTrack } from "@oneball/shared/replay/build-track";
import type { Recording } from "@oneball/shared/replay/recorder";
import { LRUCache } from "lru-cache";
import { createJobQueue } from "../courses/work-queue.ts";
import type { RecordStore } from "./record-store.ts";

const BUILDS_AT_ONCE = 8;
const CACHE_BYTES = 8e6;
/** Of a long list, such as a curve's keys, and of the text that is zipped. */
const ITEMS_AT_ONCE = 200;
const CHARACTERS_AT_ONCE = 64_000;

/** Gzipped. Its caller sees to it that the entry is still listed. */
export type ReplayFiles = (course: Course, id: string, hole: number) => Promise<Buffer | undefined>;

/** `JSON.stringify` in pieces. A large replay would stall the rooms in one. */
export function* jsonPieces(value: unknown): Generator<string, void, void> {
  if (typeof value !== "object" || value === null) return yield JSON.stringify(value) ?? "null";
  const isList = Array.isArray(value);
  yield isList ? "[" : "{";
  if (isList && value.length > ITEMS_AT_ONCE) {
    for (let at = 0; at < value.length; at += ITEMS_AT_ONCE)
      yield (at > 0 ? "," : "") + JSON.stringify(value.slice(at, at + ITEMS_AT_ONCE)).slice(1, -1);
  } else {
    const items = Object.entries(value).filter(([, item]) => isList || item !== undefined);
    for (const [at, [key, item]] of items.entries()) {
      yield (at > 0 ? "," : "") + (isList ? "" : `${JSON.stringify(key)}:`);
      yield* jsonPieces(item);
    }
  }
  yield isList ? "]" : "}";
}

function* buildFile(recording: Recording, course: Course): Generator<unknown, Buffer[], void> {
  const chunks: Buffer[] = [];
  let text = "";
  for (const piece of jsonPieces(yield* buildTrack(recording, course))) {
    text += piece;
    if (text.length < CHARACTERS_AT_ONCE) continue;
    chunks.push(Buffer.from(text));
    text = "";
    yield;
  }
  return [...chunks, Buffer.from(text)];
}

export function createReplayFiles(records: RecordStore): ReplayFiles {
  const build = createJobQueue(BUILDS_AT_ONCE);
  const files = new LRUCache<string, Buffer, Parameters<ReplayFiles>>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ length }) => length,
    ignoreFetchAbort: true,
    async fetchMethod(_, __, { context: [course, id, hole] }) {
      const recording = await records.recording(id, hole);
      return recording && buffer(Readable.from(await build(buildFile(recording, course))).pipe(createGzip()));
    },
  });
  return (course, id, hole) => files.fetch(`${id} ${hole}`, { context: [course, id, hole] });
}
