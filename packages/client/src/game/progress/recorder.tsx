// Adds what is played in a server's room to this browser's progress. It draws nothing but toasts.

import type { Hole } from "@oneball/shared/course/format";
import type { CourseListing } from "@oneball/shared/course/listing";
import { dateInTitle } from "@oneball/shared/daily/date";
import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import { useLayoutEffect, useState } from "preact/hooks";
import { fetchCourseList } from "../../net/http.ts";
import type { Confirmed, Session } from "../../net/session.ts";
import { courseKey, holeKey } from "../../progress/keys.ts";
import { TOTALS } from "../../progress/model.ts";
import { addToTotal, useProgress } from "../../progress/store.ts";
import { isAllKept } from "../../storage/kept.ts";
import { unlessRefused } from "../../storage/unless-refused.ts";
import { courseTitle, holeName } from "../../text/holes.ts";
import { progress as words } from "../../text/later.ts";
import { text } from "../../text/text.ts";
import { toast } from "../../ui/toast.tsx";
import type { GameProps } from "../hud-state.ts";
import { useResult } from "../ranking/use-result.ts";
import { award } from "./award.tsx";
import { type Attendance, createFollower, type Outcome } from "./follow.ts";

const ATTENDANCE = "oneball.attendance";
const RETRY_MS = 3000;

/** The tab's own, since each tab is a player. Without storage it lasts as long as the page. */
function loadAttendance(place: string): Attendance {
  return unlessRefused(() => JSON.parse(sessionStorage.getItem(ATTENDANCE) ?? "")[place]) ?? {};
}

/** A result waits for this through any loss of the link. */
async function fetchOffered(): Promise<CourseListing[]> {
  for (;;) {
    const offered = await fetchCourseList().catch(() => undefined);
    if (offered) return offered;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

function awardOutcome(
  session: Session,
  { world }: Confirmed,
  offered: CourseListing[],
  outcome: Outcome,
): void {
  const { course, courseId: id } = world;
  const { hole, sunk } = outcome;
  const holes = course.holes.length;
  const key = courseKey({ id, title: course.title }, offered);
  if (!sunk) return;
  if (hole === undefined) {
    if (key) award(session, { table: "courses", key, name: courseTitle(course.title), holes }, outcome);
    return;
  }
  const ownKey = holeKey(course, key, hole);
  const name = holes > 1 ? holeName(course.holes[hole] as Hole) : undefined;
  if (ownKey) award(session, { table: "holes", key: ownKey, name }, outcome);
}

interface RecorderProps extends GameProps {
  /** Those that have not been counted. The first of a round come before this code does. */
  events: PlayEvent[];
}

export function Recorder({ session, hud, events }: RecorderProps): undefined {
  const { code, courseId, round, daily } = hud;
  const [dailyOutcome, setDailyOutcome] = useState<Outcome>();
  const late = useResult(session, hud)?.late;

  useLayoutEffect(() => {
    const place = `${code} ${courseId}`;
    const attendance = loadAttendance(place);
    const follow = createFollower(attendance);
    const offered = dateInTitle(hud.course.title) ? undefined : fetchOffered();
    let saved = "";

    function update(): void {
      const now = session.confirmed();
      if (!now || now.world.courseId !== courseId || (now.people.round ?? 0) !== round) return;
      const { outcomes, totals } = follow(now, events.splice(0));
      const latest = JSON.stringify({ [place]: attendance });
      if (latest !== saved) unlessRefused(() => sessionStorage.setItem(ATTENDANCE, latest));
      saved = latest;
      for (const name of TOTALS) if (totals[name] > 0) addToTotal(name, totals[name]);
      for (const outcome of outcomes) {
        if (offered) void offered.then((listings) => awardOutcome(session, now, listings, outcome));
        else setDailyOutcome(outcome);
      }
    }
    setDailyOutcome(undefined);
    update();
    return session.subscribe(update);
  }, [session, courseId, round]);

  useLayoutEffect(() => {
    if (dailyOutcome && daily && late !== undefined)
      award(session, { table: late ? "lateDays" : "days", key: daily, name: text.front.daily }, dailyOutcome);
  }, [dailyOutcome, daily, late]);

  useProgress();
  const isKept = isAllKept();
  useLayoutEffect(() => void (isKept || toast(words.notKept)), [isKept]);
}
