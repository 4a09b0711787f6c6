import type { Course } from "@oneball/shared/course/format";
import type { Round } from "@oneball/shared/match/inputs";
import { createWorld } from "@oneball/shared/match/round";
import { NOBODY } from "@oneball/shared/match/world";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchCourseList, fetchJson } from "../net/http.ts";
import type { Frame } from "../net/session.ts";
import type { Players, Stage } from "../scene/stage-types.ts";
import { ClearArea } from "../ui/clear-area.tsx";
import { StageView } from "../ui/stage-view.tsx";

const NAMELESS: Players = { seated: new Map(), me: NOBODY };

type Demo = (now: number) => Pick<Frame, "world" | "events"> | undefined;

/** It is the default course, whose themes are loaded already. */
async function fetchRound(): Promise<Round> {
  const [listing] = await fetchCourseList();
  if (!listing) throw new Error("The server lists no course.");
  const course = await fetchJson<Course>(`courses/${listing.id}?build=${import.meta.env.VITE_BUILD}`);
  return { course, courseId: listing.id, mode: "turns" };
}

async function startBots(): Promise<Demo> {
  const [round, { localSession }] = await Promise.all([fetchRound(), import("../net/local.ts")]);
  const session = localSession(round, { bots: 3, spectate: true });
  return (now) => {
    const frame = session.frame(now);
    if (frame?.world.phase === "finished") session.send("start", {});
    return frame;
  };
}

async function showFirstHole(): Promise<Demo> {
  const frame = { world: createWorld(await fetchRound()), events: [] };
  return () => frame;
}

/** The course behind the name field. Bots can play a round on it, in this tab. */
export function Backdrop({ bots }: { bots?: boolean }): JSX.Element {
  const [demo, setDemo] = useState<Demo>();
  const [stage, setStage] = useState<Stage>();
  useEffect(() => stage?.camera.setView("showcase"), [stage]);
  // Without a server there is only the page's own background, and pressing Play says why.
  useEffect(() => {
    (bots ? startBots : showFirstHole)().then(
      (started) => setDemo(() => started),
      () => {},
    );
  }, []);

  function draw(stage: Stage, now: number): void {
    const frame = demo?.(now);
    if (!frame) return;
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
