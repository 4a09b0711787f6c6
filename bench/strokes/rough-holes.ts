// Holes that nobody would design: spikes, slivers and obstacles on top of one another.

import { type Hole, type HoleFile, holeFormat } from "@oneball/shared/course/format";
import { problemsOf } from "@oneball/shared/course/problems";
import type { Corner, Point } from "@oneball/shared/geometry/shapes";
import { createRng, type Rng } from "@oneball/shared/match/rng";
import { isBlocking } from "@oneball/shared/obstacles/causes";
import { withMachines } from "./rough-machines.ts";

function draft(rng: Rng): HoleFile {
  const { between, pick } = rng;
  const some = <Item>(most: number, make: (index: number) => Item): Item[] =>
    Array.from({ length: between(0, most) }, (_, index) => make(index));
  const point = (): Point => [between(-600, 600) / 10, between(-600, 600) / 10];
  const bend = (): number => pick([0, 0, between(-100, 100) / 100]);
  const shape = (): Corner[] => {
    const [x, y] = point();
    return Array.from({ length: between(3, 5) }, () => [x + between(-30, 30), y + between(-30, 30), bend()]);
  };
  /** Narrower than the ball moves in a tick. */
  const sliver = (): Corner[] => {
    const [from, to, width] = [point(), point(), between(1, 25) / 10];
    return [from, to, [to[0] + width, to[1]], [from[0] + width, from[1]]];
  };
  const corners = between(3, 14);
  const outline = Array.from({ length: corners }, (_, index): Corner => {
    const [angle, radius] = [(2 * Math.PI * index) / corners, between(25, 140)];
    return [Math.round(radius * Math.cos(angle)), Math.round(radius * Math.sin(angle)), bend() / 4];
  });
  const still: HoleFile = {
    name: "Rough",
    par: 3,
    tee: point(),
    cup: point(),
    outline,
    openEdges: some(1, () => between(0, corners - 1)),
    walls: some(4, () => ({
      points: shape(),
      closed: pick([true, false]),
      material: pick([undefined, undefined, "sticky"] as const),
    })),
    surfaces: some(3, () => ({
      kind: pick(["sand", "ice", "ice", "water", "green"] as const),
      shape: pick([shape, sliver])(),
    })),
    plates: [{ id: "plate", at: point(), radius: 30, holdTicks: between(0, 30) }],
    gates: some(2, () => ({ from: point(), to: point(), plates: ["plate"] })),
    oneWays: some(2, () => ({ at: point(), degrees: between(0, 359), width: between(10, 120) })),
    bricks: some(2, () => ({ from: point(), to: point(), count: between(1, 15), hits: between(1, 3) })),
    extraCups: some(2, () => ({ at: point() })),
  };
  if (between(0, 2) === 0) {
    still.terraces = some(3, () => ({
      shape: pick([shape, shape, sliver])(),
      height: pick([1.5, 4, 10, 30]),
    }));
    still.gaps = some(1, () => ({ shape: pick([shape, sliver])() }));
    still.jumps = some(4, () => ({
      at: point(),
      degrees: pick([between(0, 359), 90 * between(0, 3)]),
      length: between(10, 50),
      width: between(10, 80),
      rise: between(1, 15),
    }));
    still.loops = some(1, () => ({
      at: point(),
      degrees: between(0, 359),
      speed: between(10, 28) / 10,
      width: between(16, 60),
    }));
    for (const wall of still.walls ?? []) wall.height = pick([undefined, between(3, 20)]);
  }
  // A third of the holes have nothing that could speed the ball up.
  if (between(0, 2) === 0) return still;

  const tunnel = (from = point(), to = point()): Hole["tunnels"][number] => ({
    from,
    to,
    degrees: between(0, 359),
    speed: pick([undefined, between(6, 30) / 10]),
  });
  const limited = (): { shape?: Corner[]; fade?: number } =>
    pick([{}, { shape: pick([shape, sliver])(), fade: pick([6, between(6, 60)]) }]);
  const twoWay = (one = point(), other = point()): Hole["tunnels"] => [
    tunnel(one, other),
    tunnel(other, one),
  ];
  const spin = (most: number): { degreesPerTick: number } => ({
    degreesPerTick: between(-10 * most, 10 * most) / 10,
  });
  return {
    ...still,
    walls: [...(still.walls ?? []), ...some(2, () => ({ points: shape(), material: "bouncy" as const }))],
    bars: some(2, () => ({
      from: point(),
      to: point(),
      degrees: between(0, 359),
      length: between(10, 80),
      ticks: between(60, 600),
      delayTicks: between(0, 600),
    })),
    slopes: [
      ...some(2, () => ({
        kind: "hill" as const,
        at: point(),
        radius: between(5, 80),
        height: between(-20, 20),
        ...limited(),
      })),
      ...some(1, () => ({
        kind: "ramp" as const,
        from: point(),
        to: point(),
        rise: between(-20, 20),
        ...limited(),
      })),
    ],
    bumpers: some(4, () => ({ at: point(), radius: between(2, 15) })),
    boosts: some(2, () => ({ at: point(), degrees: between(0, 359), push: between(1, 50) / 100 })),
    tunnels: [...some(2, () => tunnel()), ...some(1, () => twoWay()).flat()],
    orbiters: [
      ...some(2, (index) => ({
        kind: "centred" as const,
        at: point(),
        parent: index > 0 ? 0 : undefined,
        radius: between(0, 50),
        size: between(2, 20),
        ...spin(12),
      })),
      ...some(1, () => ({
        kind: "windmill" as const,
        at: point(),
        radius: between(8, 50),
        blades: between(1, 6),
        ...spin(6),
      })),
      ...some(1, () => ({
        kind: "steered" as const,
        at: point(),
        speed: between(0, 8),
        straightTicks: between(0, 30),
        ...spin(20),
      })),
    ],
    cube: pick([
      undefined,
      {
        at: point(),
        size: between(8, 40),
        zone: [point(), point()],
        moveScale: between(1, 10),
        turnScale: between(1, 10) / 10,
      },
    ]),
  };
}

/** Any hole that a server would accept. A third have machines. */
export function roughHole(seed: number): Hole {
  const rng = createRng(seed);
  for (;;) {
    const hole = holeFormat.parse(seed % 3 === 1 ? withMachines(draft(rng), rng) : draft(rng));
    if (!problemsOf(hole).some(isBlocking)) return hole;
  }
}
