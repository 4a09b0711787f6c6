import { layoutOf } from "@oneball/shared/course/layout";
import { STROKE_TICKS } from "@oneball/shared/match/rolling";
import { holeOf } from "@oneball/shared/match/world";
import { KEYS } from "@oneball/shared/motion/cube";
import { underCube } from "@oneball/shared/obstacles/cube";
import { describe, expect, test } from "vitest";
import { createReferee } from "../../bench/strokes/referee.ts";
import { playSeeds } from "../../bench/strokes/wild-play.ts";
import { begin, box } from "../support/green.ts";

const range = (from, to, by) =>
  Array.from({ length: Math.round((to - from) / by) + 1 }, (_, at) => from + at * by);

test("wild play on built-in and generated holes never breaks the ball's rules", () => {
  const faults = [];
  let putts = 0;
  for (const played of playSeeds(5_000_000)) {
    if (played.fault) faults.push(played.fault);
    putts += played.putts;
    if (putts >= 6000) break;
  }
  expect(faults).toEqual([]);
});

test.each([
  ["not a number", { vx: Number.NaN }],
  ["inside a wall", { x: 19 }],
  ["beyond a wall", { x: 30 }],
  ["speed from a still wall", { vx: 2 }],
])("the referee of that play notices: %s", (fault, change) => {
  const game = begin({
    walls: [
      {
        points: [
          [20, -50],
          [20, 50],
        ],
      },
    ],
  });
  game.putt(0, 1, 0, 1);
  const referee = createReferee(game.world);
  game.wait(1);
  expect(referee([])).toBeUndefined();
  Object.assign(game.world.ball, change);
  expect(referee([])).toBe(fault);
});

test.each([
  ["dry across water", { surfaces: [{ kind: "water", shape: box(11, -9, 12, 9) }] }],
  ["the wrong friction", { surfaces: [{ kind: "sand", shape: box(11, -9, 12, 9) }] }],
  ["the wrong friction", { surfaces: [{ kind: "ice", shape: box(10.5, -9, 12.5, 9) }] }],
  [
    "back from beyond an edge",
    {
      outline: [[-50, -50], [11.5, -50], [11, 9], [12, 9], [11.6, -50], ...box(-50, -50, 200, 200).slice(1)],
      openEdges: [1, 2, 3],
    },
  ],
  ["past a tunnel's mouth", { tunnels: [{ from: [11.5, 4.8], to: [0, 90], degrees: 0 }] }],
  ["past a boost", { boosts: [{ at: [11.5, 6.5], degrees: 45, length: 10, width: 10 }] }],
])("the referee notices a ball that feels only the ends of its path: %s", (fault, hole) => {
  const game = begin(hole);
  game.putt(0, 1, 0);
  Object.assign(game.world.ball, { x: 10, vx: 3 });
  const referee = createReferee(game.world);
  Object.assign(game.world.ball, { x: 12.94, vx: 2.94 });
  expect(referee([])).toBe(fault);
});

test("the referee notices a slow ball that leaves the cup, and one that tunnels keep", () => {
  const faultsOf = (hole, changes) => {
    const { world, putt } = begin(hole);
    putt(0, 1, 0, 0.3);
    const referee = createReferee(world);
    return changes.flatMap(([x, hiddenTicks = 0]) => {
      Object.assign(world, { hiddenTicks }).ball.x = x;
      return referee([]) ?? [];
    });
  };
  expect(faultsOf({ cup: [7, 0] }, [[2], [4], [6], [5.8]])).toEqual(["out of the cup"]);
  const tunnels = [{ from: [2, 0], to: [2, 0], degrees: 0 }];
  expect(faultsOf({ tunnels }, [[2, 24], [2], [2, 24]])).toEqual(["held by tunnels"]);
});

describe("a fast ball", () => {
  test.each([
    [
      "a thin wall",
      [
        {
          points: [
            [10, -200],
            [10, 200],
          ],
        },
      ],
    ],
    [
      "the seam between two walls",
      [
        {
          points: [
            [10, -200],
            [10, 0],
          ],
        },
        {
          points: [
            [10, 0],
            [10, 200],
          ],
        },
      ],
    ],
    [
      "the tip of a sharp corner",
      [
        {
          points: [
            [-30, -9],
            [30, 0],
            [-30, 9],
          ],
        },
      ],
    ],
  ])("does not pass through %s", (_, walls) => {
    const limit = Math.max(...walls[0].points.map(([x]) => x));
    for (const y of range(-0.3, 0.3, 0.01)) {
      const game = begin({ walls });
      game.putt(0, 1, y);
      let furthest = -Infinity;
      game.until(() => {
        furthest = Math.max(furthest, game.world.ball.x);
        return game.world.phase !== "rolling";
      });
      expect(furthest).toBeLessThan(limit);
    }
  });

  test("leaves a straight wall of many pieces just as it leaves one of a single piece", () => {
    const whole = [
      {
        points: [
          [-150, 6],
          [190, 6],
        ],
      },
    ];
    const pieces = [{ points: range(-150, 190, 1).map((x) => [x, 6]) }];
    for (const y of range(0.02, 1, 0.02)) {
      const [a, b] = [whole, pieces].map((walls) => {
        const game = begin({ walls });
        game.stroke(0, 1, y);
        return game.world.ball;
      });
      expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeLessThan(1e-6);
    }
  });
});

describe("a moving obstacle", () => {
  test("that sweeps the ball against a rail leaves it on the green, outside its reach", () => {
    for (const wait of range(0, 170, 10)) {
      const mill = { kind: "windmill", at: [50, 0], radius: 30, blades: 2, degreesPerTick: 2 };
      const game = begin({ outline: box(-20, -14, 120, 14), cup: [110, 0], orbiters: [mill] });
      game.wait(wait);
      game.stroke(0, 1, 0.1, 1.2);
      const { x, y } = game.world.ball;
      expect(Math.abs(y)).toBeLessThan(14 - 3.6);
      expect(Math.hypot(x - 50, y)).toBeGreaterThan(33);
    }
  });

  test("cannot keep a stroke going for ever", () => {
    const mill = { kind: "windmill", at: [-12, 0], radius: 18, blades: 1, degreesPerTick: 4 };
    const game = begin({
      outline: [
        [-36, 0, 1],
        [12, 0, 1],
      ],
      cup: [100, 100],
      orbiters: [mill],
    });
    game.putt(0, 0, 1, 0.5);
    game.until(() => game.world.phase === "aiming", STROKE_TICKS);
    expect(game.saw("mover").length).toBeGreaterThan(3);
  });

  test("leaves a resting ball alone", () => {
    const game = begin({ orbiters: [{ kind: "centred", at: [10, 0], radius: 10, degreesPerTick: 3 }] });
    game.wait(300);
    expect(game.world.ball).toMatchObject({ x: 0, y: 0 });
  });

  test("such as the cube, driven at a rolling ball by a rail, neither buries nor holds it", () => {
    const cube = {
      at: [40, 0],
      zone: [
        [-20, 0],
        [40, 0],
      ],
      moveScale: 10,
    };
    const game = begin({ outline: box(-12, -60, 80, 60), cup: [70, 50], cube });
    game.cursor(0, 0, 40, { keys: KEYS.shift | KEYS.left });
    game.stroke(0, 1, 0, 0.8);
    expect(game.saw("relief")).toHaveLength(1);
    expect(game.world.ball.x).toBeGreaterThan(-12 + 3.6);
    expect(underCube(game.world.cube, 19.9, game.world.ball)).toBe(false);
  });
});

describe("the ball comes to rest well before the stroke's time is up", () => {
  test.each([
    ["in a dip", { slopes: [{ kind: "hill", at: [10, 0], radius: 40, height: -15 }] }],
    [
      "against a wall on a slope",
      {
        slopes: [{ kind: "ramp", from: [100, 0], to: [-100, 0], rise: 30 }],
        walls: [
          {
            points: [
              [20, -200],
              [20, 200],
            ],
          },
        ],
      },
    ],
    ["between bumpers", { bumpers: [{ at: [12, 0] }, { at: [-12, 0] }] }],
    [
      "between a boost and a wall",
      {
        boosts: [{ at: [10, 0], degrees: 0 }],
        walls: [
          {
            points: [
              [20, -50],
              [20, 50],
            ],
          },
        ],
      },
    ],
  ])("%s", (_, hole) => {
    const game = begin(hole);
    game.putt(0, 1, 0, 1);
    game.until(() => game.world.phase === "aiming", STROKE_TICKS - 100);
    const { x, y } = game.world.ball;
    game.wait(60);
    expect(game.world.ball).toMatchObject({ x, y, vx: 0, vy: 0 });
  });
});

test("a loop of tunnels ends with the stroke's time", () => {
  const game = begin({ tunnels: [{ from: [20, 0], to: [10, 0], degrees: 0 }] });
  game.putt(0, 1, 0);
  game.until(() => game.world.phase === "aiming", STROKE_TICKS + 30);
  expect(game.saw("tunnel").length).toBeGreaterThan(20);
});

describe("the cup", () => {
  /** A ball that passes this far from the centre at about this speed. */
  function pass(offset, speed) {
    const game = begin({ cup: [10, offset] });
    game.stroke(0, 1, 0, speed + 0.2);
    return game;
  }

  test.each([
    [0, 1.4],
    [3, 0.95],
    [5, 0.15],
  ])("takes a ball %f cm off centre at %f a tick", (offset, speed) => {
    expect(pass(offset, speed).world.phase).toBe("sunk");
  });

  test.each([
    [0, 1.6],
    [0, 2.8],
    [3, 1.15],
    [5, 0.35],
  ])("turns away one %f cm off centre at %f a tick", (offset, speed) => {
    const game = pass(offset, speed);
    expect(game.world.phase).toBe("aiming");
    expect(game.saw("lipOut")).toHaveLength(1);
    expect(Math.abs(game.world.ball.y)).toBeGreaterThan(3);
  });

  test("never has a ball resting over it", () => {
    const phases = new Set();
    for (const offset of range(0, 6, 0.25)) {
      for (const speed of range(0.2, 0.5, 0.01)) {
        const game = begin({ cup: [18, offset] });
        game.stroke(0, 1, 0, speed);
        const { phase, ball } = game.world;
        phases.add(phase);
        if (phase !== "sunk") expect(Math.hypot(ball.x - 18, ball.y - offset)).toBeGreaterThanOrEqual(5.4);
      }
    }
    expect(phases).toEqual(new Set(["aiming", "sunk"]));
  });
});

describe("a lost ball", () => {
  test.each([
    ["splash", { surfaces: [{ kind: "water", shape: box(60, -50, 90, 50) }] }],
    ["fall", { outline: box(-200, -200, 60, 200), openEdges: [1] }],
  ])("costs a stroke and comes back to where it was struck: %s", (phase, hole) => {
    const game = begin(hole);
    game.stroke(0, 1, 0, 0.5);
    const { x, y } = game.world.ball;
    game.stroke(0, 1, 0);
    expect(game.world.phase).toBe(phase);
    game.until(() => game.world.phase === "aiming", 100);
    expect(game.world).toMatchObject({ strokes: 3, ball: { x, y, vx: 0, vy: 0 } });
  });

  test("comes back beside the cube, on dry ground, if the cube has taken its place", () => {
    const cube = {
      at: [0, 30],
      zone: [
        [0, 0],
        [0, 30],
      ],
    };
    const game = begin({ cube, surfaces: [{ kind: "water", shape: box(5, -50, 90, 50) }] });
    game.cursor(0, 0, 0, { keys: KEYS.shift | KEYS.up });
    game.stroke(0, 1, 0);
    game.until(() => game.world.phase === "aiming");
    expect(game.world.cube.y).toBe(0);
    expect(underCube(game.world.cube, 19.9, game.world.ball)).toBe(false);
    expect(game.world.ball.x).toBeLessThan(5);
  });
});

test("a ball that stops in a gateway is moved clear of it, on its own side", () => {
  const game = begin({
    plates: [{ id: "p", at: [0, 50] }],
    gates: [{ from: [25, -20], to: [25, 20], plates: ["p"] }],
  });
  game.cursor(0, 0, 50);
  game.wait(90);
  game.stroke(0, 1, 0, 0.5);
  expect(game.saw("relief")).toHaveLength(1);
  expect(game.world.ball.x).toBeLessThan(layoutOf(holeOf(game.world)).gates[0].ax - 3.6);
});
