import { CHALLENGE_IDS, CHALLENGES } from "@oneball/shared/challenges/table";
import type { Course, Hole } from "@oneball/shared/course/format";
import type { CourseListing } from "@oneball/shared/course/listing";
import { parFor, parOf } from "@oneball/shared/course/par";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CoursePicture } from "../../game/picker/picture.tsx";
import { challengeQuery, navigate, openRoom } from "../../navigation/navigate.ts";
import { useFetched } from "../../net/use-fetched.ts";
import { courseKey, holeId, holeKey, isBuiltIn, uploadIn } from "../../progress/keys.ts";
import { MedalCounts, MedalPicture } from "../../progress/medal.tsx";
import { type Best, medalLimits, type Progress, TEAM_SIZES, type TeamSize } from "../../progress/model.ts";
import { STAR } from "../../progress/star.ts";
import { TROPHY } from "../../records/icons.ts";
import { goalOf } from "../../text/goals.ts";
import { courseTitle, holeName } from "../../text/holes.ts";
import { challenge as challengeWords, progress as words } from "../../text/later.ts";
import { text } from "../../text/text.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { Awaiting } from "./awaiting.tsx";

interface CourseProps {
  progress: Progress;
  size: TeamSize;
  /** An upload has no listing. */
  entry: { key: string; id: string; title: string; listing?: CourseListing };
}

function bestOn({ progress, size, entry }: CourseProps, course: Course, index: number): Best | undefined {
  return progress.holes[holeKey(course, entry.key, index) ?? ""]?.[size];
}

function ChallengeStar({ hole, progress }: { hole: Hole; progress: Progress }): JSX.Element | undefined {
  const id = CHALLENGE_IDS.find((id) => id === holeId(hole));
  if (!id) return undefined;
  const isDone = id in progress.challenges;
  return (
    <IconButton
      small
      class={isDone ? "done" : ""}
      icon={STAR}
      label={goalOf(CHALLENGES[id]) + (isDone ? ` (${challengeWords.doneBefore})` : "")}
      onClick={() => navigate(challengeQuery(id), { back: "?progress" })}
    />
  );
}

function Holes(props: CourseProps & { course: Course }): JSX.Element {
  const { course, size, entry, progress } = props;
  const hasChallenges = isBuiltIn(entry.key);
  const limits = medalLimits(parOf(course, size), course.holes.length);
  return (
    <>
      <p class="medal-limits row muted">
        {words.limits}
        <span class="row">
          <MedalCounts counts={limits} />
        </span>
      </p>
      <table class="hole-bests">
        <thead class="muted">
          <tr>
            <th>{words.teams[size]}</th>
            <th>{text.card.par}</th>
            <th colSpan={2}>{words.best}</th>
            {hasChallenges && <th>{challengeWords.title}</th>}
          </tr>
        </thead>
        <tbody>
          {course.holes.map((hole, index) => {
            const best = bestOn(props, course, index);
            return (
              <tr key={index}>
                <th scope="row">{holeName(hole)}</th>
                <td>{parFor(hole, size)}</td>
                <td>{best?.strokes ?? "–"}</td>
                <td>
                  <MedalPicture medal={best?.medal ?? "none"} />
                </td>
                {hasChallenges && (
                  <td>
                    <ChallengeStar hole={hole} progress={progress} />
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      <div class="dialog-actions">
        <Button kind="primary" icon="play" onClick={() => openRoom({ lobby: true, course: entry.id })}>
          {text.front.play}
        </Button>
        {entry.listing && (
          <Button icon={TROPHY} onClick={() => navigate(`?records=${entry.id}`)}>
            {words.records}
          </Button>
        )}
      </div>
    </>
  );
}

/** Only a built-in course is fetched for its row, since others may be many and large. */
function CourseRow(props: CourseProps): JSX.Element {
  const { progress, size, entry } = props;
  const { key, id, title, listing } = entry;
  const [isOpen, setOpen] = useState(false);
  const fetched = useFetched<Course>(
    isOpen || isBuiltIn(key) ? `courses/${id}?build=${import.meta.env.VITE_BUILD}` : undefined,
  );
  const course = fetched.answer;
  const best = progress.courses[key]?.[size];
  const facts = [best && `${words.best} ${best.strokes}`, listing && text.hud.par(parFor(listing, size))];
  return (
    <li>
      <button type="button" class="course-row boxed row" onClick={() => setOpen(true)}>
        {listing && <CoursePicture {...listing} />}
        <span>
          <bdi>{courseTitle(title)}</bdi>
          <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
          <span class="hole-medals">
            {course?.holes.map((_, index) => (
              <i key={index} class={bestOn(props, course, index)?.medal} />
            ))}
          </span>
        </span>
        <MedalPicture medal={best?.medal ?? "none"} />
      </button>
      {isOpen && (
        <Dialog title={courseTitle(title)} onClose={() => setOpen(false)}>
          <Awaiting fetched={fetched}>{(course) => <Holes {...props} course={course} />}</Awaiting>
        </Dialog>
      )}
    </li>
  );
}

function usualSize({ holes }: Progress): TeamSize {
  const played = (size: TeamSize): number => Object.values(holes).filter((bests) => bests[size]).length;
  return TEAM_SIZES.reduce((usual, size) => (played(size) > played(usual) ? size : usual));
}

export function Courses({
  progress,
  offered,
}: {
  progress: Progress;
  offered: CourseListing[];
}): JSX.Element {
  const [picked, pick] = useState<TeamSize>();
  const size = picked ?? usualSize(progress);
  const entries = [
    ...offered.flatMap((listing) => {
      const key = courseKey(listing, offered);
      return key ? [{ ...listing, key, listing }] : [];
    }),
    ...Object.entries(progress.courses).flatMap(([key, bests]) => {
      const upload = uploadIn(key);
      return upload && bests[size] ? [{ ...upload, key }] : [];
    }),
  ];
  return (
    <>
      <Tabs labels={TEAM_SIZES.map((each) => [each, words.sizes[each]])} chosen={size} onChoose={pick} />
      <ul class="course-rows scrolls">
        {entries.map((entry) => (
          <CourseRow key={entry.id} {...{ progress, size, entry }} />
        ))}
      </ul>
    </>
  );
}
