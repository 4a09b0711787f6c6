// Courses in the making, kept in the browser. Each has a key of its own, so tabs never overwrite another's.

import type { Course } from "@oneball/shared/course/format";
import { checkCourse } from "@oneball/shared/course/read";
import { InvalidFile, parseJson, parseWith } from "@oneball/shared/course/reading";
import { z } from "zod";
import { askToPersist, discard, keep, stored } from "../../storage/kept.ts";
import { explainFileError } from "../../text/file-errors.ts";

const PREFIX = "oneball.draft.";
const VERSION = 1;

const draftFormat = z.object({
  format: z.literal("oneball-draft"),
  version: z.literal(VERSION),
  /** Milliseconds since 1970. */
  savedAt: z.number().min(0).max(8e15),
  /** The index of the hole that was on show. */
  hole: z.int().min(0),
  /** A course file, with a version of its own. */
  course: z.unknown(),
});

export interface Draft {
  savedAt: number;
  hole: number;
  course: Course;
}

export function writeDraft({ savedAt, hole, course }: Draft): string {
  return JSON.stringify({ format: "oneball-draft", version: VERSION, savedAt, hole, course });
}

/** Throws `InvalidFile`. */
export function draftIn(value: unknown): Draft {
  const { version } = Object(value);
  if (typeof version === "number" && version > VERSION) throw new InvalidFile(["newerCourse", version]);
  const { savedAt, hole, course: file } = parseWith(draftFormat, value, "The draft");
  const course = checkCourse(file, "drawable");
  return { savedAt, hole: Math.min(hole, course.holes.length - 1), course };
}

/** Throws `InvalidFile`. */
export function readDraft(text: string): Draft {
  return draftIn(parseJson(new TextEncoder().encode(text)));
}

/** One that cannot be read is left as it is, for a newer version or its owner to make sense of. */
export type ListedDraft = { id: string; text: string } & (
  | { draft: Draft }
  | { draft?: undefined; error: string }
);

export function keyOf(id: string): string {
  return PREFIX + id;
}

export function newDraftId(): string {
  return Math.random().toString(36).slice(2, 10);
}

export function findDraft(id: string, text = stored()[keyOf(id)]): ListedDraft | undefined {
  if (text === undefined) return undefined;
  try {
    return { id, text, draft: readDraft(text) };
  } catch (error) {
    if (error instanceof InvalidFile) return { id, text, error: explainFileError(error) };
    throw error;
  }
}

/** The latest first. */
export function allDrafts(): ListedDraft[] {
  return Object.entries(stored())
    .flatMap(([key, text]) => (key.startsWith(PREFIX) && findDraft(key.slice(PREFIX.length), text)) || [])
    .sort((a, b) => (b.draft?.savedAt ?? 0) - (a.draft?.savedAt ?? 0));
}

export function saveDraft(id: string, course: Course, hole: number): void {
  askToPersist();
  keep(keyOf(id), writeDraft({ savedAt: Date.now(), hole, course }));
}

export function deleteDraft(id: string): void {
  discard(keyOf(id));
}
