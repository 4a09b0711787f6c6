import type { CourseListing } from "@oneball/shared/course/listing";
import { DAY_MS, FIRST_DAILY, utcDate } from "@oneball/shared/daily/date";
import type { ComponentChildren, JSX } from "preact";
import { useFetched } from "../net/use-fetched.ts";
import { courseTitle } from "../text/holes.ts";
import { records as words } from "../text/later.ts";
import { text } from "../text/text.ts";
import { IconButton } from "../ui/button.tsx";
import { BEFORE, NEXT } from "./icons.ts";
import type { DailyListing, Subject } from "./requests.ts";

interface StepperProps {
  labels: string[];
  /** Undefined where there is none. */
  around: [before: Subject | undefined, next: Subject | undefined];
  onChoose(subject: Subject): void;
  children: ComponentChildren;
}

/** A gamepad reaches the buttons, and not the field between them. */
function Stepper({ labels, around, onChoose, children }: StepperProps): JSX.Element {
  const [before, next] = around.map((subject, index) => (
    <IconButton
      key={labels[index]}
      icon={index ? NEXT : BEFORE}
      label={labels[index] as string}
      disabled={!subject}
      onClick={() => subject && onChoose(subject)}
    />
  ));
  return (
    <div class="records-stepper">
      {before}
      {children}
      {next}
    </div>
  );
}

/** One of the server's courses, or the daily hole and its day. */
export function SubjectPicker({
  subject,
  onChoose,
}: {
  subject: Subject;
  onChoose(subject: Subject): void;
}): JSX.Element {
  const courses = useFetched<CourseListing[]>("courses").answer;
  const today = useFetched<DailyListing>("daily").answer;
  const courseId = subject.courseId === today?.id ? "" : (subject.courseId ?? "");
  const options = [{ id: "", title: text.front.daily }, ...(courses ?? [])];
  if (!options.some(({ id }) => id === courseId))
    options.push({ id: courseId, title: courses ? words.otherCourse : text.loading });
  const index = options.findIndex(({ id }) => id === courseId);
  const courseAt = (step: number): Subject => ({ courseId: options.at((index + step) % options.length)?.id });

  const date = subject.date ?? today?.date ?? "";
  const last = today?.date ?? utcDate(Date.now());
  function dayAt(from: string, step: number): Subject | undefined {
    const ms = Date.parse(from) + step * DAY_MS;
    return ms >= Date.parse(FIRST_DAILY) && ms <= Date.parse(last) ? { date: utcDate(ms) } : undefined;
  }

  return (
    <div class="records-subject">
      <Stepper labels={words.courseSteps} around={[courseAt(-1), courseAt(1)]} onChoose={onChoose}>
        <select
          aria-label={text.menu.course}
          value={courseId}
          onChange={({ currentTarget }) => onChoose({ courseId: currentTarget.value })}
        >
          {options.map(({ id, title }) => (
            <option key={id} value={id}>
              {courseTitle(title)}
            </option>
          ))}
        </select>
      </Stepper>
      {!courseId && (
        <Stepper labels={words.daySteps} around={[dayAt(date, -1), dayAt(date, 1)]} onChoose={onChoose}>
          <input
            type="date"
            aria-label={words.day}
            min={FIRST_DAILY}
            max={last}
            value={date}
            // A date that is half typed is not a choice yet.
            onChange={({ currentTarget: { value } }) => dayAt(value, 0) && onChoose({ date: value })}
          />
        </Stepper>
      )}
    </div>
  );
}
