import type { InputState } from "../../input/controller.ts";
import type { HudState } from "../hud-state.ts";

/** Putting is taught until a player has putted, and the puck through the first hole or until they have assisted. */
export function lessonFor(
  { me, mayPutt, phase, holeNumber, spent, ownPutt, paused }: HudState,
  input: InputState,
): "putt" | "puck" | undefined {
  if (!me || paused || (phase !== "aiming" && phase !== "rolling")) return undefined;
  if (mayPutt) return input.hasPutted || me.putts > 0 ? undefined : "putt";
  const isNew = holeNumber === 1 || me.putts === 0;
  return isNew && me.assists === 0 && !spent && !ownPutt ? "puck" : undefined;
}
