// A hole's two ends. The rails start together behind the tee, and meet again behind the cup.
import type { Corner } from "../geometry/shapes.ts";
import { direction } from "../motion/exact.ts";
import { bend, type Pen, type Rails } from "./fairway.ts";
import { disc, entranceToCentre } from "./shapes.ts";

export function teeBox({ parts, rng, half, at }: Pen): Rails {
  parts.tee = at(half, 0);
  const back = rng.pick<Corner[]>([
    [
      [0, 0, bend(90)],
      [half, -half],
    ],
    [
      [0, 0],
      [0, 10 - half],
      [10, -half],
    ],
  ]);
  return { left: back, exit: [half + 24, 0] };
}

/** Adds a feature to a green whose cup is this far from its entrance. */
export type Guard = (pen: Pen, cup: number) => void;

/** A strip round the cup, between two radii and two angles. 0 degrees is behind it. */
function crescent(cup: number, inner: number, outer: number, from: number, to: number): Corner[] {
  const corner = (radius: number, degrees: number, bulge: number): Corner => {
    const { x, y } = direction(degrees);
    return [cup + radius * x, radius * y, bulge];
  };
  const sweep = bend(to - from);
  return [
    corner(outer, from, sweep),
    corner(outer, to, 1),
    corner(inner, to, -sweep),
    corner(inner, from, 1),
  ];
}

export const GUARDS = {
  Bowl({ parts, at }, cup) {
    parts.slopes.push({ kind: "hill", at: at(cup, 0), radius: 34, height: -3 });
  },
  Moat({ parts, shape }, cup) {
    parts.surfaces.push({ kind: "water", shape: shape(...crescent(cup, 21, 33, -65, 65)) });
  },
  Beach({ parts, shape }, cup) {
    parts.surfaces.push({ kind: "sand", shape: shape(...crescent(cup, 17, 31, 40, 140)) });
    parts.surfaces.push({ kind: "sand", shape: shape(...crescent(cup, 17, 31, -140, -40)) });
  },
  Horseshoe({ parts, shape }, cup) {
    parts.walls.push({ points: shape([cup - 9, -16, bend(190)], [cup + 6, 17]) });
  },
  Posts({ parts, at }, cup) {
    for (const v of [-15, 15]) parts.bumpers.push({ at: at(cup - 18, v), radius: 4.5 });
  },
  Moon({ parts, rng, at }, cup) {
    parts.orbiters.push({
      kind: "centred",
      at: at(cup, 0),
      radius: 22,
      size: 4,
      degreesPerTick: rng.sign() * 1.5,
    });
  },
  Knoll({ parts, at }, cup) {
    parts.slopes.push({ kind: "hill", at: at(cup - 22, 14), radius: 22, height: 3.5 });
  },
  Mirror({ parts, shape }, cup) {
    parts.surfaces.push({ kind: "ice", shape: shape(...disc(cup, 0, 26)) });
  },
} satisfies Record<string, Guard>;

export function green(guard: Guard): (pen: Pen) => Rails {
  return (pen) => {
    const { parts, rng, half, at } = pen;
    const radius = rng.between(42, 48);
    const cup = entranceToCentre(half, radius);
    const end = cup + radius;
    parts.cup = at(cup, 0);
    guard(pen, cup);
    // From the entrance to the far side is more than a quarter turn: this is the tangent of a quarter of it.
    const chord = Math.sqrt(end * end + half * half);
    const round = (2 * radius - Math.sqrt(4 * radius * radius - chord * chord)) / chord;
    const left = rng.pick<Corner[]>([
      [[0, -half, round]],
      [[0, -half, round]],
      [
        [0, -half],
        [radius - half, -radius],
        [end - 22, -radius],
        [end, 22 - radius],
      ],
      [
        [0, -half],
        [0, 14 - radius, bend(90)],
        [14, -radius],
        [end - 14, -radius, bend(90)],
        [end, 14 - radius],
      ],
    ]);
    return { left, exit: [end, 0] };
  };
}
