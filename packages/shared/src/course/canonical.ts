// A course's id is the hash of its canonical JSON, so that text must not change when the format grows.
import { z } from "zod";
import { type Course, courseFormat, type Hole, holeFormat } from "./format.ts";

/**
 * The fields with defaults that the format began with. They are always written, and any other field is
 * left out while it has its default. Adding to this list, or changing a default, would change ids.
 */
const ALWAYS_WRITTEN = new Set(
  Object.entries({
    course: "theme",
    holes: "hint openEdges walls surfaces slopes bumpers boosts tunnels plates gates orbiters",
    walls: "closed",
    bumpers: "radius",
    boosts: "length width push",
    plates: "radius pucks holdTicks",
    centred: "at size startDegrees",
    windmill: "blades startDegrees",
    steered: "straightTicks size startDegrees",
    cube: "size yawDegrees moveScale turnScale",
  }).flatMap(([part, fields]) => fields.split(" ").map((field) => `${part}.${field}`)),
);

type Fields = Record<string, unknown>;

/** `part` is the name of the field that holds the value. An object with a `kind` goes by that instead. */
function withoutLaterDefaults(format: z.core.$ZodType, value: unknown, part: string): unknown {
  if (format instanceof z.ZodDefault || format instanceof z.ZodOptional) {
    return withoutLaterDefaults(format.unwrap(), value, part);
  }
  if (format instanceof z.ZodArray && !(format.element instanceof z.ZodTuple)) {
    return (value as unknown[]).map((item) => withoutLaterDefaults(format.element, item, part));
  }
  if (format instanceof z.ZodDiscriminatedUnion) {
    const { kind } = value as { kind: string };
    const chosen = (format.options as z.ZodObject[]).find(({ shape }) => shape.kind.value === kind);
    return withoutLaterDefaults(chosen as z.ZodObject, value, kind);
  }
  if (!(format instanceof z.ZodObject)) return value;

  const kept: Fields = {};
  for (const [name, field] of Object.entries<z.core.$ZodType>(format.shape)) {
    const given = (value as Fields)[name];
    const isLater = field instanceof z.ZodDefault && !ALWAYS_WRITTEN.has(`${part}.${name}`);
    if (given === undefined) continue;
    if (isLater && JSON.stringify(given) === JSON.stringify(field.parse(undefined))) continue;
    kept[name] = withoutLaterDefaults(field, given, name);
  }
  return kept;
}

/** One hole's part of `canonicalJson`, for working a hole at a time. */
export function canonicalHole(hole: Hole): string {
  return JSON.stringify(withoutLaterDefaults(holeFormat, hole, "holes"));
}

/** A course file with its keys in the format's order. Any release that knows all that it uses can read it. */
export function canonicalJson(course: Course, format: z.ZodObject = courseFormat): string {
  return JSON.stringify(withoutLaterDefaults(format, course, "course"));
}
