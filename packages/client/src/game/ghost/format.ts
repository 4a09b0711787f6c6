// A ghost is the way that the ball went in an earlier round. The room and the browser's storage hold it as base64.
import { GHOST_BYTES } from "@oneball/shared/protocol/ghost";
import { createThinner } from "@oneball/shared/replay/curves";
import type { Curve, Key } from "@oneball/shared/replay/format";

export const GHOST_KINDS = ["best", "record"] as const;
export type GhostKind = (typeof GHOST_KINDS)[number];

export interface GhostHole {
  /** For each stroke that was counted, a penalty too, the tick of `path` at which it begins. */
  starts: number[];
  /** x, y and height. Its ticks count only while the ball rolls. */
  path: Curve;
}

export interface Ghost {
  kind: GhostKind;
  courseId: string;
  holes: GhostHole[];
}

const VERSION = 1;
const STEPS_PER_CM = 2;
/** How far a path may stray, in centimetres. A long round takes the first at which it fits. */
const TOLERANCES = [0.3, 0.6, 1.2, 2.5, 5, 10];

export function strokesOf(holes: GhostHole[]): number {
  return holes.reduce((sum, { starts }) => sum + starts.length, 0);
}

/** Each key as its difference from the one before, which is usually one byte for each value. */
function packPath(path: Curve, tolerance: number): number[] {
  const thinner = createThinner(tolerance, 100);
  for (const [tick, ...values] of path) thinner.add(tick, values);
  const keys = thinner
    .finish()
    .map(([tick, ...values]) => [tick, ...values.map((value) => Math.round(value * STEPS_PER_CM))]);
  return [
    keys.length,
    ...keys.flatMap((key, at) => key.map((value, column) => value - (keys[at - 1]?.[column] ?? 0))),
  ];
}

/** A zigzag varint. */
function bytesOf(integer: number): number[] {
  const bytes: number[] = [];
  let rest = (integer << 1) ^ (integer >> 31);
  for (; rest > 127; rest >>= 7) bytes.push((rest & 127) | 128);
  return [...bytes, rest];
}

/** Undefined if the round is too long to fit. */
export function packGhost({ kind, courseId, holes }: Ghost): string | undefined {
  const id = [...courseId].map((letter) => letter.charCodeAt(0) - 64);
  for (const tolerance of TOLERANCES) {
    const bytes = [
      ...[VERSION, GHOST_KINDS.indexOf(kind), id.length, ...id, holes.length],
      ...holes.flatMap(({ starts, path }) => [starts.length, ...starts, ...packPath(path, tolerance)]),
    ].flatMap(bytesOf);
    if (bytes.length <= GHOST_BYTES) return btoa(String.fromCharCode(...bytes));
  }
  return undefined;
}

/** Undefined unless it is a ghost. It may come from any client that is the host. */
export function unpackGhost(packed: string): Ghost | undefined {
  let bytes = "";
  let at = 0;

  function next(): number {
    for (let zigzag = 0, shift = 0; at < bytes.length; shift += 7) {
      const byte = bytes.charCodeAt(at++);
      zigzag |= (byte & 127) << shift;
      if (byte < 128) return (zigzag >>> 1) ^ -(zigzag & 1);
    }
    throw new RangeError("The ghost is cut short.");
  }

  function list<Item>(read: (last?: Item) => Item): Item[] {
    const items: Item[] = [];
    for (let left = next(); left > 0; left--) items.push(read(items.at(-1)));
    return items;
  }

  const nextKey = ([tick, ...values]: Key = [0, 0, 0, 0]): Key => [
    tick + next(),
    ...values.map((value) => value + next() / STEPS_PER_CM),
  ];

  try {
    bytes = atob(packed);
    const kind = next() === VERSION ? GHOST_KINDS[next()] : undefined;
    const courseId = String.fromCharCode(...list(() => next() + 64));
    const holes = list(() => ({ starts: list(next), path: list(nextKey) }));
    return kind && holes.every(({ path }) => path.length > 0) ? { kind, courseId, holes } : undefined;
  } catch {
    return undefined;
  }
}
