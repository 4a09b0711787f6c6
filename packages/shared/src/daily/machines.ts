// Set pieces that move, or that a puck works.
import type { Pen, Rails } from "./fairway.ts";
import { disc, entranceToCentre, hall, lane, rotunda } from "./shapes.ts";

export function windmill({ parts, rng, half, at }: Pen): Rails {
  const radius = half + rng.between(18, 24);
  parts.orbiters.push({
    kind: "windmill",
    at: at(entranceToCentre(half, radius), 0),
    radius: radius - 12,
    blades: rng.between(2, 4),
    degreesPerTick: (rng.sign() * rng.between(7, 11)) / 10,
  });
  return rotunda(half, radius);
}

export function twinMills({ parts, rng, half, at }: Pen): Rails {
  const [blades, speed] = [rng.between(2, 3), rng.between(10, 14) / 10];
  const out = (half + 18) / 2;
  for (const side of [-1, 1]) {
    parts.orbiters.push({
      kind: "windmill",
      at: at(44, side * out),
      radius: out - 4,
      blades,
      degreesPerTick: side * speed,
    });
  }
  return hall(half, 88, 20);
}

export function orrery({ parts, rng, half, at, shape }: Pen): Rails {
  const radius = half + rng.between(24, 30);
  const centre = entranceToCentre(half, radius);
  const [moons, degreesPerTick] = [rng.between(2, 3), (rng.sign() * rng.between(10, 16)) / 10];
  parts.walls.push({ points: shape(...disc(centre, 0, 7)), closed: true });
  for (let moon = 0; moon < moons; moon++) {
    parts.orbiters.push({
      kind: "centred",
      at: at(centre, 0),
      radius: radius - 20,
      startDegrees: (360 * moon) / moons,
      degreesPerTick,
    });
  }
  return rotunda(half, radius);
}

export function sweepers({ parts, rng, half, at }: Pen): Rails {
  const [count, ticks] = [rng.between(2, 3), 20 * rng.between(9, 13)];
  for (let index = 0; index < count; index++) {
    const [u, v] = [24 + 26 * index, (index % 2 ? 1 : -1) * (half + 1)];
    parts.orbiters.push({
      kind: "centred",
      at: at(u, v),
      shuttle: { to: at(u, -v), ticks },
      radius: 0,
      degreesPerTick: 0,
    });
  }
  return hall(half, 22 + 26 * count, 14);
}

/** Two drones chase each other round a square of sand. */
export function patrol({ parts, rng, half, at, shape, degrees }: Pen): Rails {
  const [side, speed] = [48, rng.pick([0.6, 0.8])];
  parts.surfaces.push({ kind: "sand", shape: shape([37, -11], [59, -11], [59, 11], [37, 11]) });
  for (const end of [-1, 1]) {
    parts.orbiters.push({
      kind: "steered",
      at: at(48 + (end * side) / 2, (end * side) / 2),
      speed,
      straightTicks: Math.round(side / speed) - 1,
      turnTicks: 1,
      startDegrees: degrees(end < 0 ? 0 : 180),
      degreesPerTick: (degrees(90) - degrees(0)) % 360,
    });
  }
  return hall(half, 96, 42 - half);
}

/** The plate stays down long enough for someone playing alone to press it and then putt. */
export function gatehouse({ parts, half, at, shape }: Pen): Rails {
  const id = `gate-${parts.gates.length + 1}`;
  for (const side of [-1, 1]) parts.walls.push({ points: shape([44, side * half], [56, side * 13]) });
  parts.gates.push({ from: at(56, -13), to: at(56, 13), plates: [id] });
  parts.plates.push({ id, at: at(26, -half - 6), radius: 10, holdTicks: 360 });
  return {
    ...lane(half, 72),
    left: [
      [0, -half],
      [8, -half, 1.15],
      [44, -half],
    ],
    right: [[0, half]],
  };
}
