// Another player's recent cursors, a patch apart, however often they were really sent and patched.
import { cursorOf } from "@oneball/shared/match/players";
import { playerAt, type World } from "@oneball/shared/match/world";
import type { Vec } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { cursorTicks, SLOW_TICKS } from "@oneball/shared/protocol/rate";

/** Enough for three cursors at the slow rate, among patches at the full one. */
export const KEPT_WORLDS = 6;
/** A page may go on at the slow rate for this long after a putt, until it learns of it. */
const LEARNING_TICKS = 18;

type Sample = Vec & { tick: number };

export interface CursorHistory {
  /** The oldest first. */
  cursors: [Vec, Vec, Vec];
  /** Turns a path that goes on from those into the cursors that the server will have in the coming patches. */
  asSent(path: Vec[]): Vec[];
}

/** The newest first. A patch between two slow cursors says nothing new, unless the cursor has moved in it. */
function samplesOf(worlds: [World, ...World[]], seat: number, sparse: boolean): Sample[] {
  const samples: Sample[] = [];
  for (const [age, world] of worlds.entries()) {
    const player = playerAt(world, seat);
    const gap = (worlds[age - 1] ?? world).tick - world.tick;
    if (!player?.steering || world.holeTick !== worlds[0].holeTick || gap > SLOW_TICKS) break;
    const { x, y } = cursorOf(player);
    const earlier = worlds[age + 1];
    const last = earlier && playerAt(earlier, seat)?.spring;
    const isHeld =
      sparse &&
      world.tick % SLOW_TICKS !== 0 &&
      last?.targetX === x &&
      last.targetY === y &&
      (cursorTicks(world, seat, sparse) > PATCH_TICKS || world.tick < world.phaseTick + LEARNING_TICKS);
    if (!isHeld && (age === 0 || gap > 0) && samples.push({ x, y, tick: world.tick }) === 3) break;
  }
  return samples;
}

/** On the parabola through these three. */
function cursorAt(a: Sample, b: Sample, c: Sample, tick: number): Vec {
  const weight = (own: Sample, one: Sample, other: Sample): number =>
    ((tick - one.tick) * (tick - other.tick)) / ((own.tick - one.tick) * (own.tick - other.tick));
  const [ofA, ofB, ofC] = [weight(a, b, c), weight(b, a, c), weight(c, a, b)];
  return { x: a.x * ofA + b.x * ofB + c.x * ofC, y: a.y * ofA + b.y * ofB + c.y * ofC };
}

/** From the server's last worlds, the newest first. Undefined for a cursor that stands still. */
export function cursorHistory(
  worlds: [World, ...World[]],
  seat: number,
  sparse: boolean,
): CursorHistory | undefined {
  const [newest] = worlds;
  const [now, last, before] = samplesOf(worlds, seat, sparse);
  if (!now || !last || (now.x === last.x && now.y === last.y)) return undefined;
  const first = before ?? { ...last, tick: last.tick - PATCH_TICKS };
  const back = (patches: number): Vec => cursorAt(first, last, now, now.tick - patches * PATCH_TICKS);
  const every = cursorTicks(newest, seat, sparse);
  return {
    cursors: [back(2), back(1), now],
    asSent: (path) =>
      Array.from({ length: path.length && path.length + 1 }, (_, patch) => {
        const tick = newest.tick + (patch + 1) * PATCH_TICKS;
        const patches = (tick - (tick % every) - now.tick) / PATCH_TICKS;
        return path[Math.min(patches, path.length) - 1] ?? now;
      }),
  };
}
