import { readFileSync } from "node:fs";
import { join } from "node:path";

export const fixturePath = (name: string) => join(import.meta.dirname, "../fixtures", name);
export const fixture = (name: string) => readFileSync(fixturePath(name), "utf8");

/** The sample course as it is written. Its second hole has one of everything. */
export const sampleFile = () => JSON.parse(fixture("course-v1.json"));

/** The sample, with a change to its second hole. */
export function sampleWith(change: (hole) => unknown) {
  const file = sampleFile();
  change(file.holes[1]);
  return JSON.stringify(file);
}
