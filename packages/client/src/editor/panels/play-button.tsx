import type { Course } from "@oneball/shared/course/format";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { playWithFriends } from "../sharing.ts";
import { words } from "../words/words.ts";

export function PlayWithFriends({ course }: { course: Course }): JSX.Element {
  const [attempt, setAttempt] = useState<{ refusal?: string }>();
  function play(): void {
    setAttempt({});
    playWithFriends(course).catch((error: Error) => setAttempt({ refusal: error.message }));
  }
  return (
    <>
      <Button kind="primary" icon="play" disabled={attempt && !attempt.refusal} onClick={play}>
        {words.playWithFriends}
      </Button>
      {attempt?.refusal && <p role="alert">{attempt.refusal}</p>}
    </>
  );
}
