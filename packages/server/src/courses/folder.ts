import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Course } from "@oneball/shared/course/format";
import { type Demand, readCourse, TOO_BIG } from "@oneball/shared/course/read";
import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import type { Log } from "../log.ts";

export async function readCourseFile(path: string, demand?: Demand): Promise<Course> {
  if ((await stat(path)).size > COURSE_LIMITS.bytes) throw new Error(TOO_BIG);
  return readCourse(await readFile(path), demand);
}

/** The courses of `--courses`, in the order of their files' names. A wrong file is reported and left out. */
export async function readCourseFolder(folder: string | undefined, log: Log): Promise<Course[]> {
  if (folder === undefined) return [];
  const names = await readdir(folder).catch(({ code }) => {
    throw new Error(`Cannot read ${folder} (${code}): --courses takes a folder of course files.`);
  });

  const courses: Course[] = [];
  for (const file of names.filter((name) => /^[^.].*\.json$/i.test(name)).sort()) {
    try {
      courses.push(await readCourseFile(join(folder, file)));
    } catch (error) {
      log.warn({ file, cause: (error as Error).message }, "left out a course");
    }
  }
  if (courses.length === 0) log.warn({ folder }, "found no course in the --courses folder");
  return courses;
}
