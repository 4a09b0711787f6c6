// A course's id changes with any par or word in it, so the game's own courses and holes are kept by name instead.
import type { Hole } from "@oneball/shared/course/format";
import english from "../text/en/holes.ts";

/** Of a built-in hole, such as `goldfish`. An edited copy that keeps the name and the hint has it too. */
export function holeId({ name, hint }: Pick<Hole, "name" | "hint">): string | undefined {
  return Object.entries(english.holes).find(([, own]) => own.name === name && own.hint === hint)?.[0];
}
