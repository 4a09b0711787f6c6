// Set pieces that only a random nine has. Adding one to the daily hole's would change every day's hole.
import type { Corner } from "../geometry/shapes.ts";
import type { Parts, Pen, Rails } from "./fairway.ts";
import { hall, lane } from "./shapes.ts";

type ListOf<Kind extends keyof Parts> = Extract<Parts[Kind], unknown[]>;

function add<Kind extends keyof Parts>(parts: Parts, kind: Kind, ...added: ListOf<Kind>[number][]): void {
  parts[kind] = [...((parts[kind] ?? []) as unknown[]), ...added] as Parts[Kind];
}

/** Right across the fairway. */
function band({ half, shape }: Pen, from: number, to: number): Corner[] {
  return shape([from, -half], [to, -half], [to, half], [from, half]);
}

/** Adds a plate beside the left rail, and returns a machine's `plates`. */
function plateAt({ parts, at }: Pen, u: number, out: number, radius = 10): string[] {
  const id = `plate-${parts.plates.length + 1}`;
  parts.plates.push({ id, at: at(u, -out - radius - 6), radius });
  return [id];
}

export function leap(pen: Pen): Rails {
  const { parts, rng, half, at, degrees } = pen;
  const across = rng.between(26, 32);
  parts.boosts.push({ at: at(16, 0), degrees: degrees(0), length: 28, width: 2 * half - 8, push: 0.12 });
  add(parts, "jumps", { at: at(45, 0), degrees: degrees(0), length: 22, width: 2 * half, rise: 7 });
  add(parts, "gaps", { shape: band(pen, 56, 56 + across) });
  return lane(half, 124);
}

export function plateau(pen: Pen): Rails {
  const { parts, rng, half, at, degrees } = pen;
  const [height, end] = [rng.between(5, 8), rng.between(74, 88)];
  add(parts, "terraces", { shape: band(pen, 40, end), height });
  add(parts, "jumps", { at: at(23, 0), degrees: degrees(0), length: 36, width: 2 * half, rise: height });
  return lane(half, end + 24);
}

export function coaster({ parts, half, at, shape, degrees }: Pen): Rails {
  for (const side of [-1, 1]) {
    parts.walls.push({ points: shape([14, side * half], [40, side * 12]) });
    parts.walls.push({ points: shape([80, side * 12], [92, side * half]) });
  }
  parts.boosts.push({ at: at(22, 0), degrees: degrees(0), length: 26, width: 20, push: 0.08 });
  add(parts, "loops", { at: at(60, 0), degrees: degrees(0), speed: 2 });
  return lane(half, 104);
}

export function pistons({ parts, rng, half, at, degrees }: Pen): Rails {
  const ticks = 20 * rng.between(10, 14);
  for (const [index, u] of [24, 60].entries()) {
    const [from, to] = [at(u, -half / 2), at(u, half / 2)];
    add(parts, "bars", {
      from,
      to,
      degrees: degrees(90),
      length: half,
      ticks,
      delayTicks: (index * ticks) / 2,
    });
  }
  return lane(half, 84);
}

export function brickyard({ parts, rng, half, at }: Pen): Rails {
  for (const u of rng.pick([[30], [22, 44]]))
    add(parts, "bricks", { from: at(u, -half), to: at(u, half), count: 3 });
  return lane(half, 64);
}

export function cushions({ parts, half, at, shape, degrees }: Pen): Rails {
  parts.walls.push(
    { points: shape([8, -half], [38, -2]), material: "bouncy" },
    { points: shape([52, half], [72, 8]), material: "sticky" },
  );
  add(parts, "oneWays", { at: at(90, 0), degrees: degrees(0), width: 2 * half });
  return lane(half, 100);
}

export function batter(pen: Pen): Rails {
  const { parts, half, at, degrees } = pen;
  const swingDegrees = 70 * (degrees(0) - degrees(1));
  const plates = plateAt(pen, 44, half + 16);
  add(parts, "flippers", { at: at(40, -half - 8), degrees: degrees(110), length: 32, swingDegrees, plates });
  return hall(half, 92, 16);
}

export function tailwind(pen: Pen): Rails {
  const { parts, half, at, degrees } = pen;
  parts.surfaces.push({ kind: "sand", shape: band(pen, 52, 66) });
  const plates = plateAt(pen, 30, half);
  add(parts, "fans", { at: at(8, 0), degrees: degrees(0), length: 84, width: 2 * half - 6, plates });
  return lane(half, 100);
}

export function drawbridge(pen: Pen): Rails {
  const { parts, half, at } = pen;
  parts.surfaces.push({ kind: "water", shape: band(pen, 24, 68) });
  add(parts, "drawbridges", { from: at(22, 0), to: at(70, 0), width: 32, plates: plateAt(pen, 30, half) });
  return lane(half, 92);
}

export function ferry(pen: Pen): Rails {
  const { parts, half, at } = pen;
  parts.surfaces.push({ kind: "water", shape: band(pen, 20, 96) });
  add(parts, "ferries", { from: at(36, 0), to: at(80, 0), size: 36, plates: plateAt(pen, 30, half) });
  return lane(half, 120);
}

export function tiltingFloor(pen: Pen): Rails {
  const { parts, half, at, degrees } = pen;
  const plates = plateAt(pen, 52, half + 14, 18);
  add(parts, "tilts", { at: at(52, 0), degrees: degrees(0), length: 72, width: 2 * half + 24, plates });
  parts.bumpers.push({ at: at(52, 8), radius: 6 });
  return hall(half, 104, 14);
}

export function lodestone(pen: Pen): Rails {
  const { parts, half, at } = pen;
  add(parts, "magnets", { at: at(50, 0), radius: half + 14, plates: plateAt(pen, 50, half + 16) });
  return hall(half, 100, 16);
}
