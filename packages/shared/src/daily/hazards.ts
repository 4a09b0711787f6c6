// Set pieces that keep still. Each runs straight through, and leaves a fair way past.
import { direction } from "../motion/exact.ts";
import { mirror, type Pen, type Rails } from "./fairway.ts";
import { bay, diamond, disc, entranceToCentre, hall, lane, lozenge, rotunda } from "./shapes.ts";

export function pinball({ parts, rng, half, at }: Pen): Rails {
  const radius = half + rng.between(22, 28);
  const centre = entranceToCentre(half, radius);
  const [count, first] = rng.pick([
    [3, 180],
    [3, 0],
    [4, 45],
    [5, 0],
  ] as const);
  for (let index = 0; index < count; index++) {
    const { x, y } = direction(first + (360 * index) / count);
    parts.bumpers.push({
      at: at(centre + x * radius * 0.52, y * radius * 0.52),
      radius: count > 3 ? 5 : 6.5,
    });
  }
  return rotunda(half, radius);
}

export function causeway({ parts, rng, half, shape }: Pen): Rails {
  const [length, wider, path] = [rng.between(76, 92), 14, rng.between(9, 11)];
  const { left, exit } = hall(half, length, wider);
  const water: typeof left = [...left, [length, -half, 0.2], [length - 16, -path], [16, -path, 0.2]];
  parts.surfaces.push(
    { kind: "water", shape: shape(...water) },
    { kind: "water", shape: shape(...mirror(water)) },
  );
  return { left, exit };
}

export function pond({ parts, rng, half, shape }: Pen): Rails {
  const radius = half + rng.between(24, 30);
  const centre = entranceToCentre(half, radius);
  parts.surfaces.push(
    { kind: "sand", shape: shape(...disc(centre, 15, 24)) },
    { kind: "water", shape: shape(...disc(centre, 15, 19)) },
  );
  return rotunda(half, radius);
}

export function slalom({ parts, rng, half, shape }: Pen): Rails {
  const [count, gap] = rng.pick([
    [2, 36],
    [3, 30],
  ] as const);
  for (let index = 0; index < count; index++) {
    const [u, side] = [14 + index * gap, index % 2 ? 1 : -1];
    parts.walls.push({ points: shape([u, side * half], [u + 10, side * 6]) });
  }
  return lane(half, 8 + count * gap);
}

export function bunkers({ parts, rng, half, shape }: Pen): Rails {
  const length = rng.between(90, 104);
  parts.surfaces.push(
    { kind: "sand", shape: shape(...bay(2, length * 0.6, -half, half - 3)) },
    { kind: "sand", shape: shape(...bay(length * 0.4, length - 2, half, half - 3)) },
  );
  return lane(half, length);
}

export function moguls({ parts, rng, half, at }: Pen): Rails {
  const height = rng.between(5, 7);
  const [first, second] = rng.pick([
    [36, 68],
    [52, 52],
  ] as const);
  parts.slopes.push(
    { kind: "hill", at: at(first, -22), radius: 32, height },
    { kind: "hill", at: at(second, 22), radius: 32, height },
  );
  return hall(half, 104, 16);
}

export function rink({ parts, rng, half, shape }: Pen): Rails {
  const length = rng.between(104, 120);
  parts.surfaces.push({ kind: "ice", shape: shape(...lozenge(8, length - 8, 0, half + 9)) });
  parts.walls.push({ points: shape(...diamond(length / 2, 20, 9)), closed: true });
  return hall(half, length, 16);
}

export function ledge({ parts, rng, half, at }: Pen): Rails {
  const length = rng.between(80, 96);
  parts.slopes.push({ kind: "hill", at: at(length / 2, -half), radius: 34, height: 4 });
  return { left: [[0, -half]], right: [[0, half, 16 / length]], exit: [length, 0], openRight: true };
}

/** The quick way is the narrow one. */
export function fork({ parts, half, at, shape, degrees }: Pen): Rails {
  parts.walls.push({ points: shape(...lozenge(26, 82, -8, 5)), closed: true });
  parts.boosts.push({ at: at(54, -(half + 27) / 2), degrees: degrees(0), length: 34, width: 14, push: 0.12 });
  parts.surfaces.push({ kind: "sand", shape: shape(...bay(24, 84, half + 14, 22)) });
  return hall(half, 108, 14);
}

export function runway({ parts, rng, half, at, shape, degrees }: Pen): Rails {
  const length = rng.between(104, 124);
  parts.boosts.push({ at: at(length / 2, 0), degrees: degrees(0), length: 48, width: 14, push: 0.1 });
  for (const v of [-half, half]) {
    parts.surfaces.push({ kind: "sand", shape: shape(...bay(12, length - 12, v, half - 11)) });
  }
  return lane(half, length);
}

/** A funnel leads to the tunnel, which is the only way over the water. */
export function underpass({ parts, half, at, shape, degrees }: Pen): Rails {
  parts.walls.push({ points: shape([6, -half], [34, -6, 0.7], [34, 6], [6, half]) });
  parts.surfaces.push({ kind: "water", shape: shape([46, -half], [70, -half], [70, half], [46, half]) });
  parts.walls.push({ points: shape([72, -half], [72, half]) });
  parts.tunnels.push({ from: at(30, 0), to: at(84, 0), degrees: degrees(0) });
  return lane(half, 98);
}

export function needle({ rng, half }: Pen): Rails {
  const [length, waist] = [rng.between(76, 92), rng.between(9, 11)];
  return { left: [[0, -half, (-2 * (half - waist)) / length]], exit: [length, 0] };
}
