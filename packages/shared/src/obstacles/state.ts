import type { ObstacleSettings } from "./play.ts";
import { countOf, OBSTACLE_STATES, type ObstacleParts, type ObstacleState } from "./table.ts";

export function startObstacles(hole: ObstacleParts, tick: number, sliders?: ObstacleSettings): ObstacleState {
  return Object.fromEntries(
    OBSTACLE_STATES.map(({ name, field, wire, start }) => [
      name,
      Array.isArray(wire) && countOf(hole, field) === 0 ? [] : start(hole, tick, sliders),
    ]),
  ) as ObstacleState;
}

function copy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copy);
  return typeof value === "object" ? { ...value } : value;
}

/** Gives a shallow copy of a world its own obstacles. */
export function unshareObstacles(world: Record<keyof ObstacleState, unknown>): void {
  for (const { name } of OBSTACLE_STATES) world[name] = copy(world[name]);
}
