// What the readers of courses, drafts and replays share.
import type { z } from "zod";
import {
  describeError,
  ENGLISH,
  type FileError,
  type Found,
  type Place,
  type Side,
  TYPE_NAMES,
  type TypeName,
} from "./file-errors.ts";
import { isModifier } from "./visible-text.ts";

/** Its message is for the person whose file it is, in English. The page translates its `reason`. */
export class InvalidFile extends Error {
  readonly reason: FileError;
  readonly place: Place | undefined;

  /** A plain sentence is short for `malformed`. Name whatever a player can cause or mend. */
  constructor(reason: FileError | string, place?: Place) {
    const named: FileError = typeof reason === "string" ? ["malformed", reason] : reason;
    super(describeError(ENGLISH, named, place));
    this.reason = named;
    this.place = place;
  }
}

const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Someone's text, made short and harmless for a terminal or a log. */
export function quote(text: string): string {
  const short = text.replace(/^(.{60}).+/su, "$1…");
  return JSON.stringify(short).replace(UNSEEN, (character) => (isModifier(character) ? character : "\ufffd"));
}

/** Such as walls[2].points[0]. */
export function fieldName(path: PropertyKey[]): string {
  return path
    .map((key, index) => (typeof key === "number" ? `[${key}]` : `${index ? "." : ""}${String(key)}`))
    .join("");
}

export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw new InvalidFile(["notUtf8"]);
    // JSON.parse gives the position only in its message, and in Safari not at all.
    const line = /line (\d+) column/.exec(error.message)?.[1];
    throw new InvalidFile(["notJson", error.message.replace(UNSEEN, " "), line ? Number(line) : undefined]);
  }
}

/** What zod has other names for. */
const SAME_TYPES: Record<string, TypeName> = { tuple: "array", record: "object" };

function printed(value: unknown): string {
  return typeof value === "string" ? quote(value) : String(value);
}

function found(value: unknown): Found {
  if (typeof value !== "object" || value === null) return printed(value);
  return { type: Array.isArray(value) ? "array" : "object" };
}

function beyond(side: Side, limit: number | bigint, input: unknown): FileError {
  if (typeof input === "number") return ["outOfRange", side, Number(limit), input];
  const unit = typeof input === "string" ? "characters" : "items";
  return ["wrongLength", unit, side, Number(limit), (input as ArrayLike<unknown>).length];
}

function reasonOf(issue: z.core.$ZodIssue): FileError | undefined {
  const { input } = issue;
  if (input === undefined) return ["missing"];
  switch (issue.code) {
    case "invalid_type": {
      const wanted = TYPE_NAMES.find((name) => name === issue.expected) ?? SAME_TYPES[issue.expected];
      return wanted && ["wrongType", wanted, found(input)];
    }
    case "too_big":
      return beyond("most", issue.maximum, input);
    case "too_small":
      return beyond("least", issue.minimum, input);
    case "invalid_value":
      return ["wrongValue", issue.values.map(printed), found(input)];
    case "invalid_union":
      if (!("options" in issue && Array.isArray(issue.options))) return undefined;
      return [
        "wrongValue",
        issue.options.map(printed),
        found(Object(input)[String(issue.discriminator)] ?? ""),
      ];
    case "unrecognized_keys":
      return ["unknownField", quote(issue.keys[0] ?? "")];
    default:
      return undefined;
  }
}

/** `abortEarly` is missing from zod's public type. Without it a megabyte of errors takes seconds to list. */
const FIRST_ERROR = { reportInput: true, abortEarly: true };

/** Throws the first error as `InvalidFile`, under this subject. */
export function parseWith<Format extends z.ZodType>(
  format: Format,
  value: unknown,
  subject: Place["subject"],
): z.output<Format> {
  const result = format.safeParse(value, FIRST_ERROR);
  if (result.success) return result.data;
  const issue = result.error.issues[0] as z.core.$ZodIssue;
  throw new InvalidFile(reasonOf(issue) ?? issue.message, { subject, field: fieldName(issue.path) });
}
