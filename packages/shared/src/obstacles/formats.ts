// The pieces that a course file is made of. Each kind of obstacle is handed them, and imports only their
// type, which keeps the validator out of the page's first download.
import { z } from "zod";
import { FORMAT_LIMITS } from "./limits.ts";

/** Reading stops at the first error, so that a file of nothing but errors is cheap to refuse. */
const STOP = { abort: true };
const between = (min: number, max: number): z.ZodNumber => z.number().min(min, STOP).max(max, STOP);
const whole = (min: number, max: number): z.ZodInt => z.int().min(min, STOP).max(max, STOP);
const list = <T extends z.ZodType>(item: T, max: number) => z.array(item).max(max).default([]);

/** A list of at most so many objects, which have these fields and no others. */
const parts = <Fields extends z.ZodRawShape>(max: number, fields: Fields) =>
  list(z.strictObject(fields), max);

const coordinate = between(-FORMAT_LIMITS.reach, FORMAT_LIMITS.reach);
const point = z.tuple([coordinate, coordinate]).meta({ id: "point", description: "[x, y] in centimetres." });
const corner = z.tuple([coordinate, coordinate, between(-2, 2).optional()]).meta({
  id: "corner",
  description:
    "A third number bends the edge to the next corner: 1 is a half circle, and the sign picks the side.",
});

const plateId = z.string().min(1).max(24);

export const FORMATS = {
  // Handing on `z` itself would put all of the validator in the editor's download, at four times the size.
  z: {
    boolean: z.boolean,
    discriminatedUnion: z.discriminatedUnion,
    enum: z.enum,
    literal: z.literal,
    strictObject: z.strictObject,
    tuple: z.tuple,
  },
  ...FORMAT_LIMITS,
  between,
  whole,
  list,
  parts,
  point,
  shape: z.array(corner).max(FORMAT_LIMITS.corners).min(2, STOP),
  degrees: between(-360, 360).describe("From the x axis towards the y axis."),
  ticks: whole(0, 36_000),
  plateId,
  wires: z.array(plateId).max(8).describe("It runs while all of these are down."),
};

export type Formats = typeof FORMATS;

/** One part of the kind that has this format, with its defaults filled in. */
export type PartOf<Format extends (formats: Formats) => z.ZodType> = Item<
  NonNullable<z.output<ReturnType<Format>>>
>;
type Item<Field> = Field extends (infer Part)[] ? Part : Field;
