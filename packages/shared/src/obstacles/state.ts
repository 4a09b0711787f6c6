import type { WireShape, WireType } from "./obstacle.ts";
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
  /** Such as `flaps.0`, or `bricks.2.hits`. */
  path: string;
  type: WireType;
  get(world: ObstacleState): Value;
  set(world: ObstacleState, value: Value): void;
}

function slotAt(keys: (string | number)[], type: WireType): Slot {
  const key = keys.at(-1) as string | number;
  const owner = (world: ObstacleState) =>
    keys.slice(0, -1).reduce<unknown>((at, next) => Reflect.get(at as object, next), world) as Record<
      string,
      Value
    >;
  return {
    path: keys.join("."),
    type,
    get: (world) => owner(world)[key] as Value,
    set(world, value) {
      owner(world)[key] = value;
    },
  };
}

function slotsIn(keys: (string | number)[], shape: WireShape): Slot[] {
  if (typeof shape === "string") return [slotAt(keys, shape)];
  return Object.entries(shape).map(([key, type]) => slotAt([...keys, key], type));
}

export function laterSlots(world: ObstacleState): Slot[] {
  // A world that was recorded before a kind came lacks its list.
  return LATER_STATES.flatMap(({ name, shape }) =>
    ((world[name] ?? []) as unknown[]).flatMap((_, index) => slotsIn([name, index], shape)),
  );
}
