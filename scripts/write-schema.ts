// Writes docs/course.schema.json from the course format. Run it after a change to the format.
import { writeFileSync } from "node:fs";
import { courseSchema } from "../packages/shared/src/course/schema.ts";

writeFileSync(
  new URL("../docs/course.schema.json", import.meta.url),
  `${JSON.stringify(courseSchema(), null, 2)}\n`,
);
