// A course as the store has it: its canonical JSON, gzipped, in base64.
import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { canonicalHole, canonicalJson } from "@oneball/shared/course/canonical";
import { type Course, courseFormat, type Hole, holeFormat } from "@oneball/shared/course/format";
import { z } from "zod";
import type { WorkQueue } from "./work-queue.ts";

export const pack = promisify(gzip);
export const unpack = promisify(gunzip);

const withUnreadHoles = courseFormat.extend({ holes: z.array(z.unknown()).min(1) });

function hash(json: string): string {
  return createHash("sha256").update(json).digest("hex").slice(0, 32);
}

export function idOf(course: Course): string {
  return hash(canonicalJson(course));
}

export interface EncodedCourse {
  id: string;
  text: string;
}

export async function encodeCourse(course: Course, queued: WorkQueue): Promise<EncodedCourse> {
  const holes: string[] = [];
  for (const hole of course.holes) holes.push(await queued(() => canonicalHole(hole)));
  // No text in the JSON can match this, since the quotes in a text are escaped.
  const json = canonicalJson({ ...course, holes: [] }).replace('"holes":[]', () => `"holes":[${holes}]`);
  return { id: hash(json), text: (await pack(json)).toString("base64") };
}

/**
 * Reads it through the format, which fills in whatever has been added since it was stored. It is not held
 * to today's limits and checks: what a server once took, it plays. `length` is that of its JSON.
 */
export async function decodeCourse(
  text: string,
  queued: WorkQueue,
): Promise<{ course: Course; length: number }> {
  const json = await unpack(Buffer.from(text, "base64"));
  const course = await queued(() => withUnreadHoles.parse(JSON.parse(json.toString())));
  const holes: Hole[] = [];
  let length = 0;
  for (const hole of course.holes) {
    await queued(() => {
      // The arrays that zod builds may have room to grow. JSON.parse's take only what they need.
      const filled = JSON.stringify(holeFormat.parse(hole));
      length += filled.length;
      holes.push(JSON.parse(filled));
    });
  }
  return { course: { ...course, holes }, length };
}
