// Copies plain data into a schema and back, field by field of the same name, so that the schema is the only list.
// A schema is slow to read, so each writer keeps what it last wrote, and sets only what has changed.
import { ArraySchema, Metadata, Schema } from "@colyseus/schema";

type Write = (from: unknown) => void;
type Fields = Record<string, unknown>;

type Types = Record<string, { array?: unknown }>;

const typesByClass = new WeakMap<object, Types>();

function typesOf({ constructor: Class }: Schema): Types {
  if (!typesByClass.has(Class)) typesByClass.set(Class, Metadata.getFields(Class));
  return typesByClass.get(Class) as Types;
}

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
  const types = typesOf(schema);
  const nested: Record<string, Write> = {};
  for (const [name, type] of Object.entries(types)) {
    const field = to[name];
    if (field instanceof ArraySchema) nested[name] = listWriter(field, type.array);
    else if (Schema.isSchema(field)) nested[name] = fieldsWriter(field);
  }
  /** These three are in the order of the data's fields. */
  const names: string[] = [];
  const writers: (Write | undefined)[] = [];
  const last: unknown[] = [];

  return (from) => {
    let index = -1;
    // V8 reads an object's fields in their own order several times as fast as it looks each one up.
    for (const name in from as Fields) {
      const value = (from as Fields)[name];
      if (name !== names[++index]) {
        names[index] = name;
        writers[index] = nested[name];
        last[index] = undefined;
      }
      if (typeof value === "object") writers[index]?.(value);
      else if (value !== last[index]) {
        last[index] = value;
        if (name in types && !except.includes(name)) to[name] = value;
      }
    }
  };
}

/** The reverse: a schema as plain data, without the fields in `except`. It takes a third of the time of `toJSON`. */
export function fieldsReader(except: string[] = []): (schema: Schema) => Fields {
  const blanks = new WeakMap<object, Fields>();
  return (schema) => {
    let blank = blanks.get(schema.constructor);
    if (!blank) {
      const names = Object.keys(typesOf(schema)).filter((name) => !except.includes(name));
      blank = Object.fromEntries(names.map((name) => [name, undefined]));
      blanks.set(schema.constructor, blank);
    }
    const data = { ...blank };
    for (const name in data) data[name] = plain((schema as unknown as Fields)[name]);
    return data;
  };
}

const readAll = fieldsReader();

function plain(value: unknown): unknown {
  if (typeof value !== "object") return value;
  return value instanceof ArraySchema ? value.toArray().map(plain) : readAll(value as Schema);
}
