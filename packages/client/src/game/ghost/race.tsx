import { rulesOf } from "@oneball/shared/match/modes/table";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Stage } from "../../scene/stage-types.ts";
import { ghost as words } from "../../text/later.ts";
import { toast } from "../../ui/toast.tsx";
import type { GameProps } from "../hud-state.ts";
import { bestOn, keepIfBest } from "./bests.ts";
import { drawGhost } from "./draw.ts";
import { strokesOf } from "./format.ts";
import { raceLine, sendGhost, useGhost } from "./room-ghost.ts";
import { traceRound } from "./trace-round.ts";

/** Draws the room's ghost and tells of it, and keeps this round as a ghost if it is the browser's best. */
export function Race({ session, hud, stage }: GameProps & { stage: Stage }): null {
  const { courseId, round, card, lobby, mode, phase, isHost, team } = hud;
  const chosen = useGhost(hud, lobby ? hud.nextCourseId : courseId);
  const ghost = rulesOf(mode).scored ? chosen : undefined;
  useLayoutEffect(() => ghost && stage.add(drawGhost(ghost)), [stage, ghost]);

  useEffect(() => {
    if (chosen && !document.querySelector(".ghost-choice")) toast(words.racing[chosen.kind]);
  }, [chosen]);
  useEffect(() => {
    if (ghost && (phase === "sunk" || phase === "conceded")) toast(raceLine(ghost, hud));
  }, [card.length]);
  // A team that has beaten its best races the new one.
  useEffect(() => {
    const best = isHost && ghost?.kind === "best" && card.length === 0 && bestOn(courseId, team.length);
    if (ghost && best && best.strokes < strokesOf(ghost.holes)) sendGhost(session, best.ghost);
  }, [round]);

  useLayoutEffect(() => {
    // Whoever comes to a final card has either kept the round already, or not played it.
    if (phase === "finished") return undefined;
    return traceRound(session, (holes, players) => keepIfBest(courseId, players, holes));
  }, [session, round, courseId]);
  return null;
}
