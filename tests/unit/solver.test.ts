import { playSolution, solve } from "@oneball/shared/solver/solve";
import { findTraps } from "@oneball/shared/solver/traps";
import { finish, runWhile } from "@oneball/shared/tasks/run";
import { describe, expect, test } from "vitest";
import { box, holeWith } from "../support/green.ts";

const LANE = { cup: [90, 0], outline: box(-20, -20, 120, 20) };
const across = (x) => ({ from: [x, -20], to: [x, 20] });

/** Stops at the first solution of so few strokes: most of a search goes on failing to find a shorter one. */
function bestOn(hole, strokes) {
  return runWhile(solve(hole), ({ best }) => !best || best.strokes > strokes).value.best;
}

function solved(fields, strokes = 1) {
  const hole = holeWith(fields);
  const best = bestOn(hole, strokes);
  expect(playSolution(hole, best.inputs).world).toMatchObject({ phase: "sunk", strokes: best.strokes });
  return best;
}

test("the solver gives the same answer every time, and reports its progress on the way", () => {
  const hole = holeWith({ cup: [170, 0] });
  const reports = [...solve(hole)];
  expect(reports.length).toBeGreaterThan(20);
  expect(reports.at(-1).best).toMatchObject({ strokes: 2, suggestedPar: 3 });
  expect([...solve(hole)]).toEqual(reports);
});

test("it goes away from the cup when the way leads round a wall, even past the hole's own par", () => {
  const hole = {
    par: 12,
    cup: [0, 40],
    outline: box(-20, -20, 240, 60),
    walls: [
      {
        points: [
          [-20, 20],
          [200, 20],
        ],
      },
    ],
  };
  expect(solved(hole, 4).strokes).toBeLessThanOrEqual(4);
  expect(bestOn(holeWith({ par: 1, cup: [890, 0], outline: box(-20, -20, 900, 20) }), 7).strokes).toBe(7);
});

test("it finds the way round a wall on a green of 144 square metres", () => {
  const wall = {
    points: [
      [40, -340],
      [40, 260],
    ],
  };
  expect(
    solved(
      { par: 12, tee: [0, -300], cup: [80, -300], outline: box(-560, -340, 640, 860), walls: [wall] },
      11,
    ).strokes,
  ).toBeLessThan(12);
});

test("it brings as many players as the plates need", () => {
  const { strokes, inputs } = solved({
    ...LANE,
    plates: [
      { id: "a", at: [10, 10], pucks: 2 },
      { id: "b", at: [50, 10] },
    ],
    gates: [
      { ...across(30), plates: ["a"] },
      { ...across(70), plates: ["b"] },
    ],
  });
  expect(strokes).toBe(1);
  expect(inputs.filter(({ type }) => type === "join")).toHaveLength(3);
});

describe("with two plates in the middle of a lane that is no wider than a puck", () => {
  const NARROW = {
    cup: [100, 0],
    outline: box(-20, -6, 120, 6),
    plates: [
      { id: "a", at: [25, 0] },
      { id: "b", at: [50, 0] },
    ],
    gates: [{ from: [70, -6], to: [70, 6], plates: ["a", "b"] }],
  };

  test("the pucks that hold them let the ball by", () => {
    expect(solved(NARROW).strokes).toBe(1);
  });

  test("one seat is not enough", () => {
    expect(finish(solve(holeWith(NARROW), 200_000, 1)).best).toBeUndefined();
  });

  test("no place is called a trap", () => {
    const traps = [];
    finish(findTraps(holeWith(NARROW), traps));
    expect(traps).toEqual([]);
  });
});

test("a low par for the team that holds the plates does not cut the search short", () => {
  const hole = holeWith({
    teamPars: [{ players: 2, par: 1 }],
    cup: [890, 0],
    outline: box(-20, -20, 900, 20),
    plates: [{ id: "a", at: [10, 10], pucks: 2 }],
    gates: [{ ...across(30), plates: ["a"] }],
  });
  expect(bestOn(hole, 7).strokes).toBe(7);
});

test("it takes a tunnel to a cup that is walled off", () => {
  const tunnels = [{ from: [20, 10], to: [60, 0], degrees: 0 }];
  expect(
    solved({
      ...LANE,
      walls: [
        {
          points: [
            [40, -20],
            [40, 20],
          ],
        },
      ],
      tunnels,
    }).strokes,
  ).toBe(1);
});

test("it goes round by a distant bridge, however narrow the brook", () => {
  const surfaces = [{ kind: "water", shape: box(42, -20, 43, 560) }];
  expect(
    solved({ par: 12, cup: [90, 0], outline: box(-20, -20, 120, 600), surfaces }, 10).strokes,
  ).toBeLessThan(11);
});

test.each([
  ["pushes", { at: [50, 0], size: 36, turnScale: 0 }],
  ["turns", { at: [50, 3], size: 28, yawDegrees: 45 }],
])("it %s the cube out of the way", (_, cube) => {
  const zone = [cube.at, [50, 60]];
  const { inputs } = solved({ ...LANE, cube: { ...cube, zone } }, Infinity);
  expect(inputs.some(({ keys }) => keys)).toBe(true);
});

test("it waits for an orbiter to clear the way", () => {
  const shutter = {
    kind: "centred",
    at: [35, 0],
    shuttle: { to: [35, 200], ticks: 500 },
    radius: 0,
    size: 30,
    degreesPerTick: 0,
  };
  const { strokes, inputs } = solved({ cup: [140, 0], outline: box(-20, -20, 160, 20), orbiters: [shutter] });
  expect(strokes).toBe(1);
  expect(inputs.at(-1).tick).toBeGreaterThan(30);
});

test("it stops at its budget, and claims nothing for a cup that it cannot reach", () => {
  const hole = holeWith({
    ...LANE,
    walls: [
      {
        points: [
          [40, -20],
          [40, 20],
        ],
      },
    ],
  });
  const { steps, best } = finish(solve(hole, 50_000));
  expect(best).toBeUndefined();
  expect(steps).toBeGreaterThanOrEqual(50_000);
  expect(steps).toBeLessThan(50_200);
});

describe("on sand from end to end", () => {
  const beach = (length, par) =>
    holeWith({
      par,
      cup: [length, 0],
      outline: box(-20, -20, length + 20, 20),
      surfaces: [{ kind: "sand", shape: box(-20, -20, 900, 20) }],
    });

  test.each([
    [400, 14],
    [505, 17],
  ])("it sinks %i cm in %i strokes, within the limit of par 12", (length, strokes) => {
    expect(solved(beach(length, 12), strokes)).toMatchObject({ strokes, suggestedPar: 12 });
  });

  test("it says that it stopped at the most strokes that a hole allows, or at its budget", () => {
    expect(finish(solve(beach(600, 12)))).toEqual({ steps: expect.any(Number), stoppedBy: "strokes" });
    expect(finish(solve(beach(600, 12), 5000)).stoppedBy).toBe("budget");
  });
});

describe("a place that no putt leaves", () => {
  const FIELD = { tee: [-70, 0], cup: [-70, 50], outline: box(-90, -70, 90, 70) };
  const bowl = (at, radius, height) => ({ kind: "hill", at, radius, height });
  const pen = {
    points: [
      [40, -70],
      [40, -20],
      [90, -20],
    ],
  };
  const inward = { from: [-20, 0], to: [65, -45], degrees: 0 };
  function trapsIn(fields) {
    const traps = [];
    finish(findTraps(holeWith({ ...FIELD, ...fields }), traps));
    return traps;
  }

  test.each([
    ["a deep bowl", { slopes: [bowl([20, 0], 45, -25)] }, [[20, 0]]],
    [
      "each of two bowls",
      { slopes: [bowl([20, 35], 30, -30), bowl([20, -35], 30, -30)] },
      [
        [20, -35],
        [20, 35],
      ],
    ],
    ["a bowl with the tee in it", { tee: [20, 0], slopes: [bowl([20, 0], 45, -25)] }, [[20, 0]]],
    ["a pen at the end of a one-way tunnel", { walls: [pen], tunnels: [inward] }, [[65, -45]]],
  ])("is found: %s", (_, fields, spots) => {
    const traps = trapsIn(fields).sort((a, b) => a.y - b.y);
    expect(traps).toHaveLength(spots.length);
    for (const [index, [x, y]] of spots.entries())
      expect(Math.hypot(traps[index].x - x, traps[index].y - y)).toBeLessThan(30);
  });

  test.each([
    ["a shallow bowl", { slopes: [bowl([20, 0], 45, -8)] }],
    ["a deep bowl with the cup in it", { cup: [20, 0], slopes: [bowl([20, 0], 45, -25)] }],
    ["a pen that the ball cannot get into", { walls: [pen] }],
    [
      "a pen with a tunnel out",
      { walls: [pen], tunnels: [inward, { from: [50, -60], to: [0, 40], degrees: 180 }] },
    ],
    [
      "a pen with a gate",
      {
        walls: [{ points: pen.points.slice(1) }],
        tunnels: [inward],
        plates: [{ id: "p", at: [0, 50] }],
        gates: [{ from: [40, -70], to: [40, -20], plates: ["p"] }],
      },
    ],
  ])("is not made of %s", (_, fields) => {
    expect(trapsIn(fields)).toEqual([]);
  });
});
