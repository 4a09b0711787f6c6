// The parts of machines that the ball touches or rides on. They are blended and smoothed as it is, to keep pace with it.
import type { World } from "@oneball/shared/match/world";

export function posesOf({ swings, bridges, crossings }: World): number[] {
  return [...swings, ...bridges.map(({ degrees }) => degrees), ...crossings.map(({ along }) => along)];
}

/** `index` counts through them in the order of `posesOf`. */
export function changePoses(world: World, change: (pose: number, index: number) => number): void {
  let index = 0;
  world.swings = world.swings.map((swing) => change(swing, index++));
  for (const bridge of world.bridges) bridge.degrees = change(bridge.degrees, index++);
  for (const crossing of world.crossings) crossing.along = change(crossing.along, index++);
}
