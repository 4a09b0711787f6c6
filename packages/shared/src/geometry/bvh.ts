// Short segments that follow one another are wrapped in one capsule, and those again, so that a finely cut
// curve costs the ball little more than a straight wall.
import { length, type Vec } from "../motion/exact.ts";
import { distanceTo, shareTowards } from "./shapes.ts";
import { type Capsule, timeOfImpact } from "./sweep.ts";

interface Branch<T> extends Capsule {
  parts: readonly BvhNode<T>[];
}

/** A capsule itself, or one that encloses several. */
export type BvhNode<T> = T | Branch<T>;

/** A branch reaches at most this many centimetres from its start. */
const SPAN = 20;
const PARTS = 4;
/** More than any rounding error, in centimetres. */
const SLACK = 1e-6;

function wrap<T extends Capsule>(run: T[]): BvhNode<T> {
  if (run.length === 1) return run[0] as T;
  const { ax, ay } = run[0] as T;
  const { bx, by, radius } = run.at(-1) as T;

  const size = Math.ceil(run.length / PARTS);
  const parts: BvhNode<T>[] = [];
  for (let first = 0; first < run.length; first += size) parts.push(wrap(run.slice(first, first + size)));
  const branch = { ax, ay, bx, by, radius, parts };
  for (const part of run) {
    const off = Math.max(distanceTo(branch, part.ax, part.ay), distanceTo(branch, part.bx, part.by));
    branch.radius = Math.max(branch.radius, off + part.radius + SLACK);
  }
  return branch;
}

function isWithinSpan({ ax: x, ay: y }: Capsule, { ax, ay, bx, by }: Capsule): boolean {
  return length(ax - x, ay - y) <= SPAN && length(bx - x, by - y) <= SPAN;
}

export function buildBvh<T extends Capsule>(capsules: T[]): BvhNode<T>[] {
  const runs: T[][] = [];
  for (const capsule of capsules) {
    const run = runs.at(-1) ?? [];
    const start = run[0];
    if (start && isWithinSpan(start, start) && isWithinSpan(start, capsule)) run.push(capsule);
    else runs.push([capsule]);
  }
  return runs.map(wrap);
}

/** A disc's centre and its velocity. Nothing more than a tick ahead is looked at. */
interface Sweep extends Vec {
  vx: number;
  vy: number;
}

export interface Hit<T> {
  /** In ticks. */
  time: number;
  capsule: T | undefined;
}

export function lower<T>(hit: Hit<T>, time: number, capsule: T): void {
  hit.time = time;
  hit.capsule = capsule;
}

/** Lowers `hit` to the first capsule that a disc of this radius meets, if it meets one before `hit.time`. */
export function firstHit<T extends Capsule>(
  nodes: readonly BvhNode<T>[],
  sweep: Sweep,
  radius: number,
  hit: Hit<T>,
): void {
  const { x, y, vx, vy } = sweep;
  const travel = length(vx, vy);
  for (const node of nodes) {
    const { ax, ay, bx, by } = node;
    const reach = node.radius + radius;
    const share = shareTowards(bx - ax, by - ay, x - ax, y - ay);
    const offX = x - ax - (bx - ax) * share;
    const offY = y - ay - (by - ay) * share;
    const squared = offX * offX + offY * offY;
    if (squared > (reach + travel) * (reach + travel)) continue;
    const inside = "parts" in node && squared <= reach * reach;
    const time = inside ? 0 : timeOfImpact(node, reach, x, y, vx, vy);
    if (time >= hit.time) continue;
    if ("parts" in node) firstHit(node.parts, sweep, radius, hit);
    else lower(hit, time, node);
  }
}
