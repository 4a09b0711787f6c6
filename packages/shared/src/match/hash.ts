import type { World } from "./world.ts";

const number = new DataView(new ArrayBuffer(8));

/** One round of FNV-1a, on a whole word. */
function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x01000193);
  return product ^ (product >>> 15);
}

function hashValue(hash: number, value: unknown): number {
  if (typeof value === "string")
    return [...value].reduce((sum, letter) => mix(sum, letter.charCodeAt(0)), hash);
  if (typeof value === "object" && value !== null) {
    const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
    return fields.reduce((sum, [, field]) => hashValue(sum, field), mix(hash, fields.length));
  }
  number.setFloat64(0, Number(value) + 0);
  return mix(mix(hash, number.getInt32(0)), number.getInt32(4));
}

/** Eight hex digits that stand for every bit of the world. The course counts by its id. */
export function hashWorld(world: World): string {
  return (hashValue(0x811c9dc5, { ...world, course: 0 }) >>> 0).toString(16).padStart(8, "0");
}
