// What can be wrong with a course, a link, a draft, a replay or a file of progress. An error is a name and its
// values, so that the page can say it in the player's language.
// The English here is also what the command line and HTTP say.

import { CAUSES, type Problem } from "../obstacles/causes.ts";
import { COURSE_LIMITS } from "../obstacles/limits.ts";

export const TYPE_NAMES = ["number", "int", "string", "boolean", "array", "object"] as const;
export type TypeName = (typeof TYPE_NAMES)[number];

/** A value from the file: as it may be printed, or only its type if it has parts. */
export type Found = string | { type: TypeName };

export type Side = "least" | "most";

/** A hole by its number, and by its quoted name if it has one. */
export interface HoleLabel {
  number: number;
  name?: string;
}

/** Where in the file. A subject that is no hole is in English, such as "The course". */
export interface Place {
  subject: string | HoleLabel;
  /** Such as walls[2].points[0], or empty for the whole subject. */
  field: string;
}

export function foundAs(types: Record<TypeName, string>, found: Found): string {
  return typeof found === "string" ? found : types[found.type];
}

const TYPES: Record<TypeName, string> = {
  number: "a number",
  int: "a whole number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

const ERRORS = {
  notUtf8: (): string => "This is not UTF-8 text. Save it as UTF-8.",
  /** The parser's own words, and the line that they name if they do. */
  notJson: (detail: string, _line?: number) => `This is not valid JSON. ${detail}`,
  damagedLink: (): string => "This link is damaged or cut short. Ask for it again, or for the course's file.",

  notCourse: (): string => 'This is not a course: it lacks "format": "oneball-course".',
  replayAsCourse: (): string => "This is a replay, not a course.",
  newerCourse: (version: number) => `This course has version ${version}, which needs a newer Oneball.`,
  courseTooBig: () => `A course is at most ${COURSE_LIMITS.bytes / 1e6} MB.`,

  notReplay: (): string => 'This is not a replay: it lacks "format": "oneball-replay".',
  courseAsReplay: (): string => "This is a course, not a replay.",
  newerReplay: (version: number) => `This replay has version ${version}, which needs a newer Oneball.`,
  replayTooBig: (megabytes: number) => `A replay is at most ${megabytes} MB.`,
  noSuchHole: (number: number) => `Its course has no hole ${number}.`,

  notProgress: (): string => 'This is not saved progress: it lacks "format": "oneball-progress".',
  newerProgress: (version: number) => `This progress has version ${version}, which needs a newer Oneball.`,
  progressTooBig: (megabytes: number) => `A file of progress is at most ${megabytes} MB.`,

  missing: (): string => "It is missing.",
  unknownField: (name: string) => `There is no field called ${name}.`,
  wrongType: (wanted: TypeName, found: Found) => `It must be ${TYPES[wanted]}, not ${foundAs(TYPES, found)}.`,
  wrongValue: (wanted: string[], found: Found) =>
    `It must be ${wanted.join(" or ")}, not ${foundAs(TYPES, found)}.`,
  outOfRange: (side: Side, limit: number, found: number) => `It must be at ${side} ${limit}, not ${found}.`,
  wrongLength: (unit: "characters" | "items", side: Side, limit: number, found: number) =>
    `Its number of ${unit} must be at ${side} ${limit}, not ${found}.`,
  problems: (...causes: Problem["cause"][]) => causes.map((cause) => CAUSES[cause]).join(" "),
  /** What only a program could have written, such as a replay's ticks out of order. Only English has the detail. */
  malformed: (detail: string) => detail,
};

type Errors = typeof ERRORS;

export type FileError = { [Name in keyof Errors]: [Name, ...Parameters<Errors[Name]>] }[keyof Errors];

export interface FileErrorWords {
  errors: Errors;
  hole(number: number): string;
  /** Stands for any subject that is no hole. */
  file?: string;
  /** After the place, if a bare colon is wrong. */
  colon?: string;
}

export const ENGLISH: FileErrorWords = { errors: ERRORS, hole: (number) => `Hole ${number}` };

/** Such as: Hole 2 ("Mill"), cup: This is inside a wall. */
export function describeError(words: FileErrorWords, [name, ...values]: FileError, place?: Place): string {
  const sentence = (words.errors[name] as (...given: typeof values) => string)(...values);
  if (!place) return sentence;
  const { subject, field } = place;
  const heading =
    typeof subject === "string"
      ? (words.file ?? subject)
      : words.hole(subject.number) + (subject.name ? ` (${subject.name})` : "");
  return `${field ? `${heading}, ${field}` : heading}${words.colon ?? ":"} ${sentence}`;
}
