import type { Course } from "@oneball/shared/course/format";
import { fileInLink } from "@oneball/shared/course/link";
import { readCourse } from "@oneball/shared/course/read";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { navigate } from "../app/navigate.ts";
import { explainFileError } from "../text/file-errors/explain.ts";
import { holeName, translated } from "../text/holes.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { PlayWithFriends } from "./panels/play-button.tsx";
import { Thumbnail } from "./panels/thumbnail.tsx";
import { words } from "./words/words.ts";
import "./course-page.css";

/** A course with a fault of sense has both: it cannot be played, but it can be mended. */
interface Reading {
  course?: Course;
  fault?: string;
}

async function readLink(link: string): Promise<Reading> {
  const reading: Reading = {};
  try {
    const file = await fileInLink(link);
    reading.course = readCourse(file, "drawable");
    readCourse(file);
  } catch (error) {
    reading.fault = explainFileError(error);
  }
  return reading;
}

/** Where a course link or a dropped file leads. */
export function CoursePage(): ComponentChildren {
  const [reading, setReading] = useState<Reading>();
  useEffect(() => void readLink(location.hash).then(setReading), []);
  if (!reading) return null;

  const { course, fault } = reading;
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
  if (!course || fault) {
    return (
      <Notice title={words.cannotOpen} detail={fault}>
        {otherWays}
      </Notice>
    );
  }
  return (
    <div class="course-page fill">
      <div class="card stack">
        <h1>{translated(course.title)}</h1>
        <p class="muted">{words.summary(course)}</p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <ul class="gallery" tabIndex={0} aria-label={words.holes}>
          {course.holes.map((hole) => (
            <li class="tile">
              <Thumbnail hole={hole} />
              <span class="clip">{holeName(hole)}</span>
            </li>
          ))}
        </ul>
        <PlayWithFriends course={course} />
        <div class="row wrap">{otherWays}</div>
      </div>
    </div>
  );
}
