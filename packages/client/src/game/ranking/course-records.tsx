import type { RoundMode } from "@oneball/shared/match/modes/table";
import type { JSX } from "preact";
import type { Session } from "../../net/session.ts";
import { GhostChoice } from "../ghost/choice.tsx";
import type { HudState } from "../hud-state.ts";
import { RecordsButton } from "./records-button.tsx";

interface CourseRecordsProps {
  session: Session;
  hud: HudState;
  courseId: string;
  mode: RoundMode;
  hasRecords: boolean;
  onCover(covered: boolean): void;
}

/** For the course that is chosen in the round picker: its table, and the ghosts that can be raced on it. */
export function CourseRecords({ onCover, ...props }: CourseRecordsProps): JSX.Element {
  return (
    <div class="course-records">
      <GhostChoice {...props} />
      <RecordsButton view={props.hasRecords ? { courseId: props.courseId } : {}} onCover={onCover} />
    </div>
  );
}
