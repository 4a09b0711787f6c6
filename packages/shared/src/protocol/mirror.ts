import type { ArraySchema } from "@colyseus/schema";

type Fields = Record<string, unknown>;

/** Copies an object's numbers, strings and booleans to the fields of the same names in one schema object. */
export type Mirror = (from: object) => void;

/**
 * A schema's setters cost far more than a comparison, even when the value is the same, and most fields
 * seldom change. So a mirror remembers what it last wrote.
 */
export function mirror(to: object, except?: string): Mirror {
  const names: string[] = [];
  const values: unknown[] = [];
  return (from) => {
    let index = 0;
    for (const name in from) {
      const value = (from as Fields)[name];
      if (typeof value === "object" || name === except) continue;
      if (values[index] !== value || names[index] !== name) {
        names[index] = name;
        values[index] = value;
        (to as Fields)[name] = value;
      }
      index++;
    }
  };
}

/** Grows and shrinks at the end, and changes the rest in place. */
export function mirrorObjects<T extends object>(
  list: ArraySchema<T>,
  Item: new () => T,
): (from: object[]) => void {
  const mirrors: Mirror[] = [];
  return (items) => {
    for (; mirrors.length > items.length; mirrors.pop()) list.pop();
    while (mirrors.length < items.length) {
      const item = new Item();
      list.push(item);
      mirrors.push(mirror(item));
    }
    for (let index = 0; index < items.length; index++) mirrors[index]?.(items[index] as object);
  };
}

export function mirrorValues<T>(list: ArraySchema<T>): (from: T[]) => void {
  const last: T[] = [];
  return (values) => {
    for (; last.length > values.length; last.pop()) list.pop();
    for (let index = 0; index < values.length; index++) {
      const value = values[index] as T;
      if (index === last.length) list.push(value);
      else if (last[index] !== value) list[index] = value;
      last[index] = value;
    }
  };
}
