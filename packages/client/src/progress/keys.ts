// A course's id changes with any par or word in it, so the game's own courses and holes are kept by name instead.
import type { Course, Hole } from "@oneball/shared/course/format";
import { BUILT_IN_TEXT } from "@oneball/shared/course/holes/all-text";
import { COURSE_TITLES } from "@oneball/shared/course/holes/text";
import type { CourseListing } from "@oneball/shared/course/listing";

/** Of a built-in hole, such as `goldfish`. An edited copy that keeps the name and the hint has it too. */
export function holeId({ name, hint }: Pick<Hole, "name" | "hint">): string | undefined {
  return Object.entries(BUILT_IN_TEXT).find(([, own]) => own.name === name && own.hint === hint)?.[0];
}

function titleId(title: string): string | undefined {
  return Object.entries(COURSE_TITLES).find(([, own]) => own === title)?.[0];
}

/**
 * `meadow` for a built-in course, `Title#` for any other that the server offers, and `Title#id` for an upload.
 * A course that is made afresh each time has none. The server lists its built-in courses first.
 */
export function courseKey(
  { id, title }: Pick<CourseListing, "id" | "title">,
  offered: CourseListing[],
): string | undefined {
  const own = titleId(title);
  if (own === "quickThree" || own === "shuffle" || own === "randomNine") return undefined;
  if (own && offered.find((listing) => listing.title === title)?.id === id) return own;
  return `${title}#${offered.some((listing) => listing.id === id) ? "" : id}`;
}

export function isBuiltIn(key: string): boolean {
  return !key.includes("#");
}

/** A built-in hole has one key in every course that the game deals it into. */
export function holeKey(course: Course, key: string | undefined, index: number): string | undefined {
  return key && !isBuiltIn(key) ? `${key}/${index + 1}` : holeId(course.holes[index] as Hole);
}

/** The upload that a course's key names, if it names one. */
export function uploadIn(key: string): Pick<CourseListing, "id" | "title"> | undefined {
  const [, title, id] = /^(.*)#(\w+)$/s.exec(key) ?? [];
  return title && id ? { title, id } : undefined;
}
