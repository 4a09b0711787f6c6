// Holes that are within every limit, and as costly as the limits allow.

import type { CourseFile, HoleFile } from "@oneball/shared/course/format";
import type { Corner, Point } from "@oneball/shared/geometry/shapes";
import { COURSE_LIMITS as LIMITS } from "@oneball/shared/obstacles/limits";

function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: Math.floor(count) }, (_, index) => make(index));
}

function polar(radius: number, turns: number): Point {
  const rounded = (value: number): number => Math.round(value * 10) / 10 + 0;
  return [rounded(radius * Math.cos(turns * 2 * Math.PI)), rounded(radius * Math.sin(turns * 2 * Math.PI))];
}

const polygon = (radius: number, corners: number): Corner[] =>
  times(corners, (at) => polar(radius, at / corners));

const SQUARE: Corner[] = [
  [-900, -900],
  [900, -900],
  [900, 900],
  [-900, 900],
];

export function courseOf(holes: HoleFile[]): CourseFile {
  return { format: "oneball-course", version: 1, title: "Heavy", holes };
}

/** The largest green, with nothing on it. */
export const FIELD: HoleFile = {
  name: "Field",
  par: 12,
  tee: [-880, -880],
  cup: [880, 880],
  outline: SQUARE,
};

/** Moons on moons, as deep as they may go. */
function moons(count: number): HoleFile["orbiters"] {
  return times(count, (index) => ({
    kind: "centred",
    at: [0, 60],
    parent: index === 0 ? undefined : Math.min(index, LIMITS.ancestors) - 1,
    radius: 10 + (index % 7),
    degreesPerTick: 1 + (index % 5),
  }));
}

/** The ball rolls in a pen of 480 segments, on ice with 2,000 edges, among 100 of everything and 200 moons. */
export const CROWDED: HoleFile = {
  name: "Crowded",
  par: 12,
  tee: [0, 0],
  cup: [200, 0],
  outline: polygon(400, LIMITS.segments - 480),
  walls: [{ points: [...polygon(9, 480), polar(9, 0)] }],
  surfaces: [{ kind: "ice", shape: polygon(300, LIMITS.surfaceSegments) }],
  slopes: times(LIMITS.features, (index) => ({
    kind: "hill",
    at: polar(5, index / 100),
    radius: 200,
    height: 0.01,
  })),
  boosts: times(LIMITS.features, (index) => ({
    at: polar(60, index / 100),
    degrees: index,
    length: 60,
    width: 60,
  })),
  tunnels: times(LIMITS.features, (index) => ({ from: polar(150, index / 100), to: [250, 0], degrees: 0 })),
  orbiters: moons(LIMITS.movingParts),
};

/** The ball must be moved from the tee after each putt, and the search for a free spot meets only water. */
export const NO_RELIEF: HoleFile = {
  name: "No relief",
  par: 12,
  tee: [0, 0],
  cup: [800, 0],
  outline: SQUARE,
  // Between the lines along which the search goes, so that they end none of them.
  walls: times(24, (spoke) => ({
    points: times(200, (at): Point => polar(25 + at / 2, (spoke + 0.5) / 24)),
  })),
  surfaces: [
    { kind: "water", shape: polygon(300, LIMITS.surfaceSegments - 4) },
    { kind: "green", shape: polygon(5, 4) },
  ],
  tunnels: times(LIMITS.features, (index) => ({ from: polar(500, index / 100), to: [700, 0], degrees: 0 })),
  plates: [{ id: "A", at: [0, 600] }],
  gates: times(LIMITS.movingParts - 2, (index) => ({
    from: polar(400, index / 200),
    to: polar(420, index / 200),
    plates: ["A"],
  })),
  orbiters: [{ kind: "windmill", at: [0, 6], radius: 8, blades: 1, startDegrees: 90, degreesPerTick: 0 }],
};

/** A `share` of every limit that costs time to lay out and draw, in few bytes: an arc is 32 segments. */
export function sprawling(share = 1): HoleFile {
  const spot = (index: number, count: number): Point => {
    const across = Math.ceil(Math.sqrt(count));
    const place = (step: number): number => Math.round(-800 + (1600 * (step + 0.5)) / across);
    return [place(index % across), place(Math.floor(index / across))];
  };
  const disc = ([x, y]: Point, radius: number): Corner[] => [
    [x - radius, y, 1],
    [x + radius, y, 1],
  ];
  const [walls, surfaces] = [(LIMITS.segments * share - 4) / 64, (LIMITS.surfaceSegments * share) / 64];
  const [features, orbiters] = [LIMITS.features * share, LIMITS.movingParts * share];
  return {
    name: "Sprawling",
    par: 12,
    tee: [-880, -880],
    cup: [880, 880],
    outline: SQUARE,
    walls: times(walls, (index) => ({ points: disc(spot(index, walls), 80), closed: true })),
    surfaces: times(surfaces, (index) => ({ kind: "sand", shape: disc(spot(index, surfaces), 60) })),
    slopes: times(features / 10, (index) => ({
      kind: "hill",
      at: spot(index, features / 10),
      radius: 90,
      height: 3,
    })),
    bumpers: times(features, (index) => ({ at: [-850 + 17 * index, 850] })),
    orbiters: times(orbiters / 4, (index) => ({
      kind: "windmill",
      at: spot(index, orbiters / 4),
      radius: 30,
      degreesPerTick: 1,
    })),
  };
}

/** 72 holes of nearly 5,000 wall segments each. */
export const LONGEST: CourseFile = courseOf(times(LIMITS.holes, () => sprawling()));
