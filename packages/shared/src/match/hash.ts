import { LATER_STATES } from "../obstacles/state.ts";
import type { World } from "./world.ts";

/** An object's hashed fields in alphabetical order, each with its own fields or, for a list, its items'. */
type Fields = [name: string, inner?: Fields][];

function fields(names: string, nested: Record<string, Fields> = {}): Fields {
  return [...names.split(" "), ...Object.keys(nested)].sort().map((name) => [name, nested[name]]);
}

/**
 * Saved replays hold these hashes, so this list never changes. A field that is added to the world stays
 * out of it, and counts through what it does to the others.
 */
const WORLD = fields(
  "course courseId mode tick hole holeTick phase phaseTick lieX lieY stuckTicks hiddenTicks strokes putter putters helpers turn turnSeconds fireTick plates gates",
  {
    settings: fields(
      "springScale springDamp orbitRadius orbitStep droneSpeed droneStep droneRun cubeMove cubeTurn cubeForward",
    ),
    ball: fields("x y vx vy qx qy qz qw"),
    card: fields("strokes sankBy putters helpers"),
    players: fields(
      "seat bot connected steering activeTick skipped spent helped aimX aimY locked keys putts assists sinks",
      { spring: fields("x y vx vy targetX targetY") },
    ),
    orbits: fields("kind x y heading degreesPerTick radius speed straightTicks bornTick"),
    cube: fields("x y yaw roll holder usedTick"),
  },
);

const number = new DataView(new ArrayBuffer(8));

/** One round of FNV-1a, on a whole word. */
function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x01000193);
  return product ^ (product >>> 15);
}

function hashValue(hash: number, value: unknown, inner: Fields = []): number {
  if (typeof value === "string")
    return [...value].reduce((sum, letter) => mix(sum, letter.charCodeAt(0)), hash);
  if (Array.isArray(value)) {
    // In the order of their indices as text, so 10 comes before 2.
    const order = [...value.keys()].sort();
    return order.reduce((sum, index) => hashValue(sum, value[index], inner), mix(hash, value.length));
  }
  if (typeof value === "object" && value !== null) {
    const object = value as Record<string, unknown>;
    return inner.reduce((sum, [name, next]) => hashValue(sum, object[name], next), mix(hash, inner.length));
  }
  number.setFloat64(0, Number(value) + 0);
  return mix(mix(hash, number.getInt32(0)), number.getInt32(4));
}

/** Eight hex digits that stand for every bit of the fields above and of later obstacles. The course counts by its id. */
export function hashWorld(world: World): string {
  let hash = hashValue(0x811c9dc5, { ...world, course: 0 }, WORLD);
  for (const { name, shape } of LATER_STATES) {
    const parts = world[name];
    const inner = typeof shape === "string" ? [] : fields(Object.keys(shape).join(" "));
    if (Array.isArray(parts) && parts.length > 0) hash = hashValue(hash, parts, inner);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}
