import { courseFormat } from "@oneball/shared/course/format";
import type { JSX } from "preact";
import { words } from "../../text/editor.ts";
import { type EditorProps, editCourse } from "../model/state.ts";
import { TextField } from "../parts/fields.tsx";

export function TitleField({ state, change }: EditorProps): JSX.Element {
  return (
    <TextField
      label={words.title}
      value={state.course.title}
      format={courseFormat.shape.title}
      onChange={(title) => change((state) => editCourse(state, { title }, "title"))}
    />
  );
}
