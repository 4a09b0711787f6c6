import type { JSX } from "preact";
import { GhostChoice, type GhostChoiceProps } from "../ghost/choice.tsx";
import { RecordsButton } from "./records-button.tsx";

interface CourseRecordsProps extends GhostChoiceProps {
  onCover(covered: boolean): void;
}

/** For the course that is chosen in the round picker: its table, and the ghosts that can be raced on it. */
export function CourseRecords({ onCover, ...props }: CourseRecordsProps): JSX.Element {
  return (
    <div class="course-records row">
      <GhostChoice {...props} />
      <RecordsButton view={props.hasRecords ? { courseId: props.courseId } : {}} onCover={onCover} />
    </div>
  );
}
