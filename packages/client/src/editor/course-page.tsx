import type { Course } from "@oneball/shared/course/format";
import { fileInLink, linkTo } from "@oneball/shared/course/link";
import { readCourse } from "@oneball/shared/course/read";
import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { pageState } from "../navigation/history.ts";
import { navigate, setAddress } from "../navigation/navigate.ts";
import { startTask } from "../net/timeout.ts";
import { words } from "../text/editor.ts";
import { explainFileError } from "../text/file-errors.ts";
import { courseTitle, holeName } from "../text/holes.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { PlayWithFriends } from "./panels/play-button.tsx";
import { Thumbnail } from "./panels/thumbnail.tsx";
import "./course-page.css";

/** A course with an error has both: it cannot be played, but it can be mended. */
interface Reading {
  course?: Course;
  error?: string;
}

async function readLink(link: string): Promise<Reading> {
  const reading: Reading = {};
  try {
    const file = await fileInLink(link);
    reading.course = readCourse(file, "drawable");
    readCourse(file);
  } catch (error) {
    reading.error = explainFileError(error);
  }
  return reading;
}

/** A file becomes its link, which can be copied from the address and outlasts the file. */
async function readPage(cancelled: AbortSignal): Promise<Reading> {
  const { file } = Object(pageState());
  if (file instanceof File) {
    // Enough of it to read it, or to know that it is too large.
    const link = await linkTo(file.slice(0, COURSE_LIMITS.bytes + 1));
    cancelled.throwIfAborted();
    setAddress(link);
  }
  return readLink(location.hash);
}

/** Where a course link or a dropped file leads. */
export function CoursePage(): ComponentChildren {
  const [reading, setReading] = useState<Reading>();
  useLayoutEffect(
    () => startTask(readPage, setReading, (error) => setReading({ error: explainFileError(error) })),
    [],
  );
  if (!reading) return null;

  const { course, error } = reading;
  const otherWays = (
    <>
      {course && (
        <Button icon="pencil" onClick={() => navigate(`?editor${location.hash}`)}>
          {words.openInEditor}
        </Button>
      )}
      <Button onClick={() => navigate("")}>{words.leave}</Button>
    </>
  );
  if (!course || error) {
    return (
      <Notice title={words.cannotOpen} detail={error}>
        {otherWays}
      </Notice>
    );
  }
  return (
    <div class="course-page fill">
      <div class="card stack">
        <h1>{courseTitle(course.title)}</h1>
        <p class="muted">{words.summary(course)}</p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <ul class="gallery" tabIndex={0} aria-label={words.holes}>
          {course.holes.map((hole) => (
            <li class="tile">
              <Thumbnail hole={hole} />
              <span>{holeName(hole)}</span>
            </li>
          ))}
        </ul>
        <PlayWithFriends course={course} />
        <div class="row wrap">{otherWays}</div>
      </div>
    </div>
  );
}
