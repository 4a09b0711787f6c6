// A part's numbers, with the ranges that the course format gives them.
import { partFormats } from "@oneball/shared/course/format";
import { clamp } from "@oneball/shared/motion/exact";
import type { ObstacleField } from "@oneball/shared/obstacles/table";
import { z } from "zod";
import { tidy } from "./geometry.ts";
import { isRemovable, type Part } from "./parts.ts";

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

/** A field that holds several shapes of part tells them apart by `kind`. */
export function formatOf({ field, data }: Part): z.ZodObject | undefined {
  if (!isRemovable({ field })) return undefined;
  const formats = partFormats(field as ObstacleField);
  return formats.find(
    ({ shape }) => !shape.kind || shape.kind.safeParse("kind" in data && data.kind).success,
  );
}

const known = new Map<z.ZodObject | undefined, Map<string, Range>>();

export function numbersOf(part: Part): Map<string, Range> {
  const format = formatOf(part);
  const numbers = known.get(format) ?? (format ? numbersIn(format) : new Map());
  known.set(format, numbers);
  return numbers;
}

export function fit(value: number, { min, max, whole }: Range): number {
  return clamp(tidy(value, whole ? 0 : 4), min, max);
}

/** The part with these fields replaced, and each number held within its range. */
export function changed<Of extends Part>(part: Of, changes: Partial<Of["data"]>): Of {
  const data: Record<string, unknown> = { ...part.data, ...changes };
  for (const [name, value] of Object.entries(changes)) {
    const range = numbersOf(part).get(name);
    if (range && typeof value === "number") data[name] = fit(value, range);
  }
  return { ...part, data };
}
