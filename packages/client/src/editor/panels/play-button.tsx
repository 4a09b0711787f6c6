import type { Course } from "@oneball/shared/course/format";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { openRoom } from "../../navigation/navigate.ts";
import { startTask } from "../../net/timeout.ts";
import { type UploadFailure, upload } from "../../net/upload.ts";
import { words } from "../../text/editor.ts";
import { Button } from "../../ui/button.tsx";

/** Uploads the course and opens a room on it. Changing the course meanwhile cancels that. */
export function PlayWithFriends({ course }: { course: Course }): JSX.Element {
  const [sent, setSent] = useState<Course>();
  const [failure, setFailure] = useState<UploadFailure>();
  const isWaiting = sent === course;

  function stop(why?: UploadFailure): void {
    setSent(undefined);
    setFailure(why);
  }

  useLayoutEffect(() => {
    if (!isWaiting) return undefined;
    return startTask(
      (cancelled) => upload(course, cancelled),
      (answer) => (typeof answer === "string" ? stop(answer) : openRoom({ course: answer.id })),
      () => stop("noAnswer"),
    );
  }, [isWaiting]);

  if (isWaiting)
    return (
      <div class="row wrap">
        <p role="status">{words.uploading}</p>
        <Button onClick={() => stop()}>{words.cancel}</Button>
      </div>
    );
  return (
    <>
      <Button kind="primary" icon="play" onClick={() => setSent(course)}>
        {words.playWithFriends}
      </Button>
      {failure && <p role="alert">{words.notUploaded[failure]}</p>}
    </>
  );
}
