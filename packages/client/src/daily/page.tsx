import type { CourseListing } from "@oneball/shared/course/listing";
import { FIRST_DAILY } from "@oneball/shared/daily/date";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { redirect } from "../navigation/navigate.ts";
import { fetchJson } from "../net/http.ts";
import { startTask } from "../net/timeout.ts";
import { words } from "../text/daily.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { Notice, Waiting } from "../ui/notice.tsx";

/**
 * `?daily` opens a room on today's hole, and `?daily=2027-01-02` on that day's. The room takes its place in the
 * history, so Back does not open another.
 */
export function DailyPage(): JSX.Element {
  const [failed, setFailed] = useState<"unreachable" | "noSuchDay">();
  const date = new URLSearchParams(location.search).get("daily");
  useLayoutEffect(() => {
    if (failed) return undefined;
    return startTask(
      (cancelled) =>
        fetchJson<CourseListing>(date ? `daily?${new URLSearchParams({ date })}` : "daily", cancelled),
      ({ id }) => redirect("?room", { course: id }),
      (error) => setFailed([400, 404].includes(Object(error).cause) && date ? "noSuchDay" : "unreachable"),
    );
  }, [failed]);

  if (!failed)
    return (
      <Waiting label={words.preparing}>
        <Button data-close onClick={() => redirect("")}>
          {text.hud.cancel}
        </Button>
      </Waiting>
    );
  if (failed === "noSuchDay")
    return (
      <Notice title={words.noSuchDay} detail={words.days(FIRST_DAILY)}>
        <Button kind="primary" icon="calendar" onClick={() => redirect("?progress=daily")}>
          {words.calendar}
        </Button>
        <Button onClick={() => redirect("")}>{text.home}</Button>
      </Notice>
    );
  return (
    <Notice title={words.failed} detail={text.endings.unreachable[1]}>
      <Button kind="primary" icon="again" onClick={() => setFailed(undefined)}>
        {text.retry}
      </Button>
      <Button onClick={() => redirect("")}>{text.home}</Button>
    </Notice>
  );
}
