import type { CourseListing } from "@oneball/shared/course/listing";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { redirect } from "../navigation/navigate.ts";
import { fetchJson } from "../net/http.ts";
import { startTask } from "../net/timeout.ts";
import { words } from "../text/daily.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { Notice, Waiting } from "../ui/notice.tsx";

/** `?daily` opens a room on today's hole. The room takes its place in the history, so Back does not open another. */
export function DailyPage(): JSX.Element {
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => {
    if (failed) return undefined;
    return startTask(
      (cancelled) => fetchJson<CourseListing>("daily", cancelled),
      ({ id }) => redirect("?room", { course: id }),
      () => setFailed(true),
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
  return (
    <Notice title={words.failed} detail={text.endings.unreachable[1]}>
      <Button kind="primary" icon="again" onClick={() => setFailed(false)}>
        {text.retry}
      </Button>
      <Button onClick={() => redirect("")}>{text.home}</Button>
    </Notice>
  );
}
