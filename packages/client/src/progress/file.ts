// Progress as text, the same in a file and in the browser's storage.
import { InvalidFile, parseJson, parseWith } from "@oneball/shared/course/reading";
import { z } from "zod";
import { MEDALS, type Progress, TEAM_SIZES } from "./model.ts";

const FORMAT = "oneball-progress";
const VERSION = 1;
/** More than a browser stores for one site, so whatever was saved can be opened. */
const MOST_MEGABYTES = 20;

/** Keys index plain objects, so none may be a name such as `constructor`. */
const key = z
  .string()
  .max(200)
  .refine((key) => !(key in {}));
const count = z.int().min(0).max(1e9);
const bests = z.partialRecord(
  z.enum(TEAM_SIZES.map(String)),
  z.strictObject({ strokes: count, medal: z.enum(MEDALS) }),
);

const progressFormat = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  holes: z.record(key, bests),
  courses: z.record(key, bests),
  days: z.record(z.iso.date(), bests),
  lateDays: z.record(z.iso.date(), bests),
  challenges: z.record(key, z.literal(true)),
  totals: z.record(key, z.strictObject({ saves: count, assists: count, aces: count })),
});

export function writeProgress(progress: Progress): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...progress });
}

/** Throws `InvalidFile`. */
export function readProgress(bytes: Uint8Array): Progress {
  const value = parseJson(bytes);
  const label = Object(value);
  if (label.format !== FORMAT) throw new InvalidFile(["notProgress"]);
  if (typeof label.version === "number" && label.version > VERSION)
    throw new InvalidFile(["newerProgress", label.version]);
  const { format: _format, version: _version, ...progress } = parseWith(progressFormat, value, "The file");
  return progress;
}

/** Rejects with `InvalidFile`. */
export async function readProgressFile(file: Blob): Promise<Progress> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new InvalidFile(["progressTooBig", MOST_MEGABYTES]);
  return readProgress(new Uint8Array(await file.arrayBuffer()));
}
