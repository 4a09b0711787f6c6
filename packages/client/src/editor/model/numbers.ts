// A part's numbers, with the ranges that the course format gives them.
import { PART_FORMATS } from "@oneball/shared/course/format";
import { clamp } from "@oneball/shared/motion/exact";
import { z } from "zod";
import type { Kind, Part } from "./parts.ts";

export interface Range {
  min: number;
  max: number;
  whole: boolean;
  optional: boolean;
}

export function numbersIn(format: z.ZodObject): Map<string, Range> {
  const { properties = {}, required = [] } = z.toJSONSchema(format);
  return new Map(
    Object.entries(properties).flatMap(([name, property]) => {
      const { type, minimum: min = 0, maximum: max = 0 } = property as z.core.JSONSchema.JSONSchema;
      const range = { min, max, whole: type === "integer", optional: !required.includes(name) };
      return type === "number" || type === "integer" ? [[name, range] as const] : [];
    }),
  );
}

const NUMBERS = new Map(Object.entries(PART_FORMATS).map(([kind, format]) => [kind, numbersIn(format)]));

export function numbersOf(kind: Kind): Map<string, Range> {
  return NUMBERS.get(kind) ?? new Map();
}

/** Keeps files free of 0.30000000000000004. Adding zero turns -0 into 0. */
export function tidy(value: number, decimals = 3): number {
  return Number(value.toFixed(decimals)) + 0;
}

export function fit(value: number, { min, max, whole }: Range): number {
  return clamp(tidy(value, whole ? 0 : 4), min, max);
}

/** The part with these fields replaced, and each number held within its range. */
export function changed<Of extends Part>(part: Of, changes: Partial<Of["data"]>): Of {
  const data: Record<string, unknown> = { ...part.data, ...changes };
  for (const [name, value] of Object.entries(changes)) {
    const range = numbersOf(part.kind).get(name);
    if (range && typeof value === "number") data[name] = fit(value, range);
  }
  return { ...part, data };
}
