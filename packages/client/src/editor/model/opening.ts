// Which course the editor opens, and as which draft.
import type { Course } from "@oneball/shared/course/format";
import { checkCourse } from "@oneball/shared/course/read";
import { InvalidFile, parseJson } from "@oneball/shared/course/reading";
import { dequal } from "dequal/lite";
import { allDrafts, type Draft, draftIn, newDraftId } from "./drafts.ts";

/** A draft may outgrow a course that can be shared, and its file must open again. No browser stores one this large. */
const LARGEST_FILE_BYTES = 20e6;

export interface Opened extends Pick<Draft, "course" | "hole"> {
  id: string;
  /** An import is stored at once, and a blank course only when it is edited. */
  origin: "draft" | "import" | "blank";
}

/** A course that is among the drafts, unchanged, opens as that draft. */
export function imported(course: Course): Opened {
  const same = allDrafts().find(({ draft }) => dequal(draft?.course, course));
  return { id: same?.id ?? newDraftId(), course, hole: 0, origin: same ? "draft" : "import" };
}

/** From a course file, or from a draft that was saved as it was stored. Rejects with `InvalidFile`. */
export async function courseInFile(file: Blob): Promise<Course> {
  if (file.size > LARGEST_FILE_BYTES) throw new InvalidFile(["courseTooBig"]);
  const value = parseJson(new Uint8Array(await file.arrayBuffer()));
  return Object(value).format === "oneball-draft" ? draftIn(value).course : checkCourse(value, "drawable");
}
