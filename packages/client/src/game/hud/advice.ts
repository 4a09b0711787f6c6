import { rulesOf } from "@oneball/shared/match/modes/table";
import type { InputState } from "../../input/controller.ts";
import { startsOnBall } from "../../input/intent.ts";
import { holeText } from "../../text/holes.ts";
import { text } from "../../text/text.ts";
import type { HudState } from "../hud-state.ts";
import { lessonFor } from "./lessons.ts";

/** The hole's own hint shows until its first putt, whatever else does. A long one would be in the way of an aim. */
export function hintOf({ hole, mode, phase, strokes }: HudState, input: InputState): string | undefined {
  const isDue = phase === "aiming" && strokes === 0 && rulesOf(mode).scored && !input.aiming;
  return (isDue && holeText(hole).hint) || undefined;
}

/** What holds on any hole. */
export function adviceOf(hud: HudState, input: InputState): string | undefined {
  const { me, mode, phase, hole, lastStroke, mayPutt } = hud;
  const lesson = lessonFor(hud, input);
  const drags = input.device === "mouse" || input.device === "touch";
  if (!me) return hud.isScreen ? undefined : text.prompt.watching;
  if (me.skipped && rulesOf(mode).takesTurns) return text.prompt.skipped;
  const fromBall = drags && startsOnBall(mode, input.device === "touch");
  if (lesson === "putt" && fromBall) return text.hints.puttFromBall;
  if (lesson) return text.hints[lesson][input.device];
  if (input.aiming && !drags) return text.hints.putt[input.device];
  if (phase !== "aiming" || !rulesOf(mode).scored) return undefined;
  if (lastStroke) return text.prompt.lastStroke;
  if (input.aiming) return undefined;
  // It is said at every stroke, because the other modes teach a finger to putt from anywhere.
  if (fromBall) return text.hints.puttFromBall;
  return mayPutt && input.device === "touch" && hole.plates.length > 0 ? text.hints.tapPlate : undefined;
}
