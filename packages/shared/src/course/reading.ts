// What the readers of courses, drafts and replays share.
import type { z } from "zod";

/** Its message is for the person whose file it is. */
export class InvalidFile extends Error {}

const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Someone's text, made short and harmless for a terminal or a log. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text).replace(UNSEEN, "\ufffd");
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
    if (!(error instanceof SyntaxError)) throw new InvalidFile("This is not UTF-8 text. Save it as UTF-8.");
    throw new InvalidFile(`This is not valid JSON. ${error.message.replace(UNSEEN, " ")}`);
  }
}

const TYPES: Record<string, string> = {
  number: "a number",
  int: "a whole number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
};

function shown(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "a list" : "an object";
}

function beyond(side: string, limit: number | bigint, input: unknown): string {
  if (typeof input === "number") return `It must be at ${side} ${limit}, not ${input}.`;
  const unit = typeof input === "string" ? "characters" : "items";
  return `Its number of ${unit} must be at ${side} ${limit}, not ${(input as ArrayLike<unknown>).length}.`;
}

const oneOf = (values: readonly unknown[]): string => `It must be ${values.map(shown).join(" or ")}`;

const causeOf: z.core.$ZodErrorMap = (issue) => {
  const { input } = issue;
  if (input === undefined) return "It is missing.";
  switch (issue.code) {
    case "invalid_type":
      return `It must be ${TYPES[issue.expected] ?? issue.expected}, not ${shown(input)}.`;
    case "too_big":
      return beyond("most", issue.maximum, input);
    case "too_small":
      return beyond("least", issue.minimum, input);
    case "invalid_value":
      return `${oneOf(issue.values)}, not ${shown(input)}.`;
    case "invalid_union":
      if (!Array.isArray(issue.options)) return undefined;
      return `${oneOf(issue.options)}, not ${shown(Object(input)[String(issue.discriminator)] ?? "")}.`;
    case "unrecognized_keys":
      return `There is no field called ${quote(issue.keys[0] ?? "")}.`;
    default:
      return undefined;
  }
};

/** `abortEarly` is missing from zod's public type. Without it a megabyte of faults takes seconds to list. */
const FIRST_FAULT = { error: causeOf, abortEarly: true };

/** Throws the first fault as `InvalidFile`, under this heading. */
export function parseWith<Format extends z.ZodType>(
  format: Format,
  value: unknown,
  heading: string,
): z.output<Format> {
  const result = format.safeParse(value, FIRST_FAULT);
  if (result.success) return result.data;
  const [{ path = [], message = "" } = {}] = result.error.issues;
  throw new InvalidFile(`${path.length ? `${heading}, ${fieldName(path)}` : heading}: ${message}`);
}
