// Copies plain data into a schema, field by field of the same name, so that the schema is the only list.
// A schema is slow to read, so each writer keeps what it last wrote, and sets only what has changed.
import { ArraySchema, MapSchema, Metadata, Schema } from "@colyseus/schema";

type Write = (from: unknown) => void;
type Fields = Record<string, unknown>;

/** It grows and shrinks the list at its end, and changes the rest in place. */
export function listWriter(list: ArraySchema, Item: unknown): Write {
  const last: unknown[] = [];
  const writers: Write[] = [];
  return (from) => {
    const items = from as unknown[];
    for (; last.length > items.length; last.pop()) list.pop();
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (typeof item === "object") {
        if (index === last.length) {
          const added = new (Item as new () => Schema)();
          list.push(added);
          writers[index] = fieldsWriter(added);
        }
        (writers[index] as Write)(item);
      } else if (index === last.length) list.push(item);
      else if (last[index] !== item) list[index] = item;
      last[index] = item;
    }
  };
}

/** It leaves alone any map, any field that the data lacks, and those in `except`. */
export function fieldsWriter(schema: Schema, except: string[] = []): Write {
  const to = schema as unknown as Fields;
  const plain: string[] = [];
  const nested: [string, Write][] = [];
  for (const [name, type] of Object.entries<{ array?: unknown }>(Metadata.getFields(schema.constructor))) {
    const field = to[name];
    if (except.includes(name) || field instanceof MapSchema) continue;
    if (field instanceof ArraySchema) nested.push([name, listWriter(field, type.array)]);
    else if (Schema.isSchema(field)) nested.push([name, fieldsWriter(field)]);
    else plain.push(name);
  }
  const last: unknown[] = plain.map(() => undefined);

  return (from) => {
    for (let index = 0; index < plain.length; index++) {
      const name = plain[index] as string;
      const value = (from as Fields)[name];
      if (value === last[index]) continue;
      last[index] = value;
      to[name] = value;
    }
    for (const [name, write] of nested) {
      const value = (from as Fields)[name];
      if (value) write(value);
    }
  };
}
