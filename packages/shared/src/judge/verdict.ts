import { layoutOf } from "../course/layout.ts";
import { surfaceAt } from "../obstacles/surfaces.ts";
import type { Effect, Verdict } from "../protocol/play-events.ts";
import { costToGo, lengthFrom, type Route, tollAhead } from "../solver/route.ts";
import type { Forecast } from "./forecast.ts";

/** Centimetres: about the ball's width. A touch that gains or loses less has done nothing. */
const LEAST_CHANGE = 5;
const HELPFUL: Effect[] = ["closer", "intoCup", "savedFromWater", "savedFromEdge", "outOfSand"];

function effectOf(before: Forecast, after: Forecast, route: Route, centimetres: number): Effect {
  const isLost = ({ end }: Forecast): boolean => end === "splash" || end === "fall";
  if (after.end === "sunk") return before.end === "sunk" ? "none" : "intoCup";
  if (isLost(after)) return isLost(before) ? "none" : after.end === "splash" ? "intoWater" : "overEdge";
  if (isLost(before)) return before.end === "splash" ? "savedFromWater" : "savedFromEdge";
  if (before.end === "sunk") return "offCup";

  // Sand decides only where it outweighs the distance, as it does in the route's costs.
  const inSand = ({ lie }: Forecast): boolean => surfaceAt(layoutOf(route.hole), lie.x, lie.y) === "sand";
  const isEasier = costToGo(route, after.lie) < costToGo(route, before.lie);
  if (inSand(after) && !inSand(before) && !isEasier) return "intoSand";
  if (inSand(before) && !inSand(after) && isEasier) return "outOfSand";
  return Math.abs(centimetres) < LEAST_CHANGE ? "none" : centimetres > 0 ? "closer" : "further";
}

/** Compares the stroke's end with and without a touch. */
export function verdictOf(before: Forecast, after: Forecast, route: Route): Verdict {
  const remaining = ({ end, lie, obstacles }: Forecast): number =>
    end === "sunk" ? 0 : lengthFrom(route, lie) + tollAhead(route, lie, obstacles);
  const centimetres = Math.round(remaining(before) - remaining(after)) || 0;
  const effect = effectOf(before, after, route, centimetres);
  return { effect, centimetres, helped: HELPFUL.includes(effect) };
}
