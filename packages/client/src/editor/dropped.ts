import { COURSE_LIMITS } from "@oneball/shared/course/limits";
import { linkTo } from "@oneball/shared/course/link";
import { navigate } from "../app/navigate.ts";

/** Enough of a file to read it, or to know that it is too large. */
export async function headOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await file.slice(0, COURSE_LIMITS.bytes + 1).arrayBuffer());
}

/** A file becomes its link, so both lead to the same page, and that page survives a reload. */
export async function openCourseFile(file: File): Promise<void> {
  navigate(await linkTo(new Blob([await headOf(file)])));
}
