// A schema's list is a proxy, and slow to read. So each of these keeps a plain copy beside it, which is
// how it knows what to change. Both grow and shrink the list at its end, and change the rest in place.
import type { ArraySchema } from "@colyseus/schema";

export function objectsWriter<Item extends object, From>(
  list: ArraySchema<Item>,
  Item: new () => Item,
  write: (to: Item, from: From) => void,
): (from: From[]) => void {
  const items: Item[] = [];
  return (from) => {
    for (; items.length > from.length; items.pop()) list.pop();
    while (items.length < from.length) {
      const item = new Item();
      list.push(item);
      items.push(item);
    }
    for (let index = 0; index < from.length; index++) write(items[index] as Item, from[index] as From);
  };
}

export function valuesWriter<Value>(list: ArraySchema<Value>): (from: Value[]) => void {
  const last: Value[] = [];
  return (from) => {
    for (; last.length > from.length; last.pop()) list.pop();
    for (let index = 0; index < from.length; index++) {
      const value = from[index] as Value;
      if (index === last.length) list.push(value);
      else if (last[index] !== value) list[index] = value;
      last[index] = value;
    }
  };
}
