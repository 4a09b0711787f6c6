import type { Hole } from "@oneball/shared/course/format";

/** Whether every other field of the two is the very same object. An edit shares whatever it has not touched. */
export function differOnlyIn(a: Hole, b: Hole, changed: (keyof Hole)[]): boolean {
  const fields = Object.keys({ ...a, ...b }) as (keyof Hole)[];
  return fields.every((field) => changed.includes(field) || a[field] === b[field]);
}
