import { courseFormat } from "@oneball/shared/course/format";
import type { JSX } from "preact";
import { type DeskProps, editCourse } from "../model/state.ts";
import { words } from "../words/words.ts";
import { TextField } from "./fields.tsx";

export function TitleField({ desk, change }: DeskProps): JSX.Element {
  return (
    <TextField
      label={words.title}
      value={desk.course.title}
      format={courseFormat.shape.title}
      onChange={(title) => change((desk) => editCourse(desk, { title }, "title"))}
    />
  );
}
