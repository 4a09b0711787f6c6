import type { WireType } from "./obstacle.ts";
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

/** The first release's kinds have places of their own in a checkpoint's hash and in a replay's track. */
const FIRST_STATES = ["orbits", "plates", "gates", "cube"];

/** On a hole without them these are empty lists, and it hashes and replays as it did before they came. */
export const LATER_STATES = OBSTACLE_STATES.filter(({ name }) => !FIRST_STATES.includes(name)).map(
  ({ name, wire }) => {
    if (!Array.isArray(wire)) throw new Error(`The state ${name} must be a list.`);
    return { name, shape: wire[0] };
  },
);

type Value = number | boolean | string;

/** One value of the state of a later kind. */
export interface Slot {
  /** Such as `flaps.0`, or `bridges.2.degrees`. */
  path: string;
  type: WireType;
  get(world: ObstacleState): Value;
  set(world: ObstacleState, value: Value): void;
}

/** In the list `name`: the value at `index`, or that one's `field`. */
function slotAt(name: keyof ObstacleState, index: number, type: WireType, field?: string): Slot {
  const owner = (world: ObstacleState): object => (field ? Reflect.get(world[name], index) : world[name]);
  return {
    path: field ? `${name}.${index}.${field}` : `${name}.${index}`,
    type,
    get: (world) => Reflect.get(owner(world), field ?? index),
    set: (world, value) => void Reflect.set(owner(world), field ?? index, value),
  };
}

export function laterSlots(world: ObstacleState): Slot[] {
  // A world that was recorded before a kind came lacks its list.
  return LATER_STATES.flatMap(({ name, shape }) =>
    ((world[name] ?? []) as unknown[]).flatMap((_, index) =>
      typeof shape === "string"
        ? slotAt(name, index, shape)
        : Object.entries(shape).map(([field, type]) => slotAt(name, index, type, field)),
    ),
  );
}
