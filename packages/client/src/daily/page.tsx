import type { CourseListing } from "@oneball/shared/course/listing";
import { FIRST_DAILY } from "@oneball/shared/daily/date";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { redirect } from "../navigation/navigate.ts";
import { useFetched } from "../net/use-fetched.ts";
import { isMissing } from "../records/requests.ts";
import { daily as words } from "../text/later.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { Notice, Waiting } from "../ui/notice.tsx";

/**
 * `?daily` opens a room on today's hole, and `?daily=2027-01-02` on that day's. The room takes its place in the
 * history, so Back does not open another.
 */
export function DailyPage(): JSX.Element {
  const date = new URLSearchParams(location.search).get("daily");
  const { answer, failure, retry } = useFetched<CourseListing>(
    date ? `daily?${new URLSearchParams({ date })}` : "daily",
  );
  useLayoutEffect(() => answer && redirect("?room", { course: answer.id }), [answer]);

  if (failure === undefined) return <Waiting label={words.preparing} onCancel={() => redirect("")} />;
  if (date && isMissing(failure))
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
      <Button kind="primary" icon="again" onClick={retry}>
        {text.retry}
      </Button>
      <Button onClick={() => redirect("")}>{text.home}</Button>
    </Notice>
  );
}
