import { z } from "zod";
import { courseFormat } from "./format.ts";

let schema: object | undefined;

/** The JSON Schema of a course file. A server publishes it, and docs/course.schema.json is a copy. */
export function courseSchema(): object {
  schema ??= { title: "Oneball course", ...z.toJSONSchema(courseFormat, { io: "input" }) };
  return schema;
}
