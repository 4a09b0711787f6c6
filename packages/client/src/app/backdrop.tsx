import type { Course } from "@oneball/shared/course/format";
import { NOBODY } from "@oneball/shared/match/world";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchCourseList, fetchJson } from "../net/http.ts";
import { localSession } from "../net/local.ts";
import type { Session } from "../net/session.ts";
import type { Players, Stage } from "../scene/stage-types.ts";
import { ClearArea } from "../ui/clear-area.tsx";
import { StageView } from "../ui/stage-view.tsx";

const NAMELESS: Players = { seated: new Map(), me: NOBODY };

async function startDemo(): Promise<Session | undefined> {
  const [listing] = await fetchCourseList();
  if (!listing) return undefined;
  const course = await fetchJson<Course>(`courses/${listing.id}?build=${import.meta.env.VITE_BUILD}`);
  return localSession({ course, courseId: listing.id, mode: "turns" }, { bots: 3, spectate: true });
}

/** Bots playing a round in this tab, behind the front page. It is the default course, whose themes are loaded already. */
export function Backdrop(): JSX.Element {
  const [session, setSession] = useState<Session>();
  const [stage, setStage] = useState<Stage>();
  useEffect(() => stage?.camera.setView("showcase"), [stage]);
  // Without a server there is only the page's own background, and pressing Play says why.
  useEffect(() => void startDemo().then(setSession, () => {}), []);

  function draw(stage: Stage, now: number): void {
    const frame = session?.frame(now);
    if (!frame) return;
    if (frame.world.phase === "finished") session?.send("start", {});
    for (const event of frame.events) stage.show(event);
    stage.draw(frame.world, NAMELESS, now);
  }

  return (
    <>
      <StageView onStage={setStage} onFrame={draw} />
      {stage && <ClearArea camera={stage.camera} />}
    </>
  );
}
