import type { Course } from "@oneball/shared/course/format";
import { writeCourse } from "@oneball/shared/course/write";
import { download } from "../ui/download.ts";

export function saveAsFile(course: Course): void {
  download(course.title, writeCourse(course));
}
