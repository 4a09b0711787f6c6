import { orbiterAt } from "@oneball/shared/match/poses";
import { NOBODY } from "@oneball/shared/match/world";
import { KEYS } from "@oneball/shared/motion/cube";
import { describe, expect, test } from "vitest";
import { begin, box } from "../support/green.ts";

function restOf(hole, speed) {
  const game = begin(hole);
  game.stroke(0, 1, 0, speed);
  return game.world.ball;
}

test("a full putt on a flat green runs 146.04 cm, whatever else the hole has", () => {
  const elsewhere = {
    slopes: [{ kind: "hill", at: [0, 100], radius: 40, height: 9 }],
    surfaces: [{ kind: "sand", shape: box(0, 30, 90, 60) }],
    orbiters: [{ kind: "windmill", at: [70, -60], radius: 30, degreesPerTick: 2 }],
  };
  expect(restOf({}).x).toBeCloseTo(146.04, 2);
  expect(restOf(elsewhere)).toEqual(restOf({}));
});

test("sand shortens a putt and ice lengthens it, and a later surface covers an earlier one", () => {
  const on = (...kinds) =>
    restOf({ surfaces: kinds.map((kind) => ({ kind, shape: box(-9, -9, 199, 9) })) }, 1).x;
  expect(on("sand")).toBeLessThan(on() / 4);
  expect(on("ice")).toBeGreaterThan(on() * 2);
  expect(on("water", "green")).toBe(on());
});

test("a ramp sends a weak putt back and lets a strong one up", () => {
  const slopes = [{ kind: "ramp", from: [10, 0], to: [50, 0], rise: 6 }];
  expect(restOf({ slopes }, 1.2).x).toBeLessThan(10);
  expect(restOf({ slopes }, 3).x).toBeGreaterThan(50);
});

test("a hill turns the ball away, and a bowl gathers it", () => {
  const past = (height) => restOf({ slopes: [{ kind: "hill", at: [40, 10], radius: 30, height }] }, 1.2);
  expect(past(5).y).toBeLessThan(-10);
  expect(Math.hypot(past(-5).x - 40, past(-5).y - 10)).toBeLessThan(3);
});

/** The ball's velocity along x just before and just after its first impact of this kind. */
function impact(game, kind) {
  let before = 0;
  game.until(() => {
    if (game.saw(kind).length === 0) before = game.world.ball.vx;
    return game.saw(kind).length > 0;
  });
  return { before, after: game.world.ball.vx };
}

test("a wall gives back less speed than it takes, and a bumper more", () => {
  const bounce = (hole, kind) => {
    const game = begin(hole);
    game.putt(0, 1, 0, 1.5);
    const { before, after } = impact(game, kind);
    return -after / before;
  };
  expect(
    bounce(
      {
        walls: [
          {
            points: [
              [20, -9],
              [20, 9],
            ],
          },
        ],
      },
      "wall",
    ),
  ).toBeCloseTo(0.8 * 0.98);
  expect(bounce({ bumpers: [{ at: [20, 0] }] }, "bumper")).toBeGreaterThan(1.2);
});

test("a curved rail carries the ball round", () => {
  const ball = restOf({
    walls: [
      {
        points: [
          [0, -4, 1],
          [0, 46],
        ],
      },
    ],
  });
  expect(ball.x).toBeLessThan(-30);
  expect(ball.y).toBeGreaterThan(30);
});

test("a boost strip throws a slow ball along its arrow", () => {
  expect(restOf({ boosts: [{ at: [20, 0], degrees: 90 }] }, 0.5).y).toBeGreaterThan(60);
});

test("a tunnel hides the ball, and lets it out at its other end with its speed", () => {
  const game = begin({ tunnels: [{ from: [20, 0], to: [-50, -50], degrees: 90 }] });
  game.putt(0, 1, 0, 2);
  game.until(() => game.world.hiddenTicks > 0);
  expect(game.speed()).toBeCloseTo(game.saw("tunnel")[0].speed);
  game.until(() => game.world.phase === "aiming");
  expect(game.world.ball.x).toBeCloseTo(-50);
  expect(game.world.ball.y).toBeGreaterThan(20);
});

describe("a gate", () => {
  const gated = (plate, people = 2) =>
    begin(
      {
        plates: [{ id: "p", at: [0, 60], ...plate }],
        gates: [{ from: [40, -20], to: [40, 20], plates: ["p"] }],
      },
      { people },
    );
  const stand = (game, ...seats) => {
    for (const seat of seats) game.cursor(seat, 0, 60);
    game.wait(90);
  };

  test("stops the ball while nobody is on its plate", () => {
    const game = gated();
    game.stroke(0, 1, 0);
    expect(game.world.ball.x).toBeLessThan(40);
  });

  test("lets it through while a still puck is, and credits that player", () => {
    const game = gated();
    stand(game, 1);
    game.stroke(0, 1, 0);
    expect(game.world.ball.x).toBeGreaterThan(140);
    expect(game.player(1).assists).toBe(1);
  });

  test("shuts when the holder's connection drops", () => {
    const game = gated();
    stand(game, 1);
    game.send({ type: "presence", seat: 1, connected: false });
    expect(game.world.gates).toEqual([false]);
  });

  test("needs both pucks on a plate for two", () => {
    const game = gated({ pucks: 2 });
    stand(game, 1);
    expect(game.world.gates).toEqual([false]);
    stand(game, 0);
    expect(game.world.gates).toEqual([true]);
  });

  test("stays open for as long as its plate stays down", () => {
    const game = gated({ holdTicks: 100 });
    stand(game, 1);
    game.send({ type: "leave", seat: 1 });
    game.wait(99);
    expect(game.world.gates).toEqual([true]);
    game.wait(1);
    expect(game.world.gates).toEqual([false]);
  });

  test("does not shut on the ball", () => {
    const game = gated();
    stand(game, 1);
    game.putt(0, 1, 0, 1.2);
    game.until(() => game.world.ball.x > 38);
    game.send({ type: "leave", seat: 1 });
    game.until(() => !game.world.gates[0]);
    expect(game.world.ball.x).toBeGreaterThan(43.6);
  });
});

describe("a slow ball is sent on its way by", () => {
  test.each([
    [
      "a windmill's blade",
      { kind: "windmill", at: [0, -25], radius: 30, blades: 1, startDegrees: 130, degreesPerTick: -4 },
    ],
    [
      "a centred orbiter",
      { kind: "centred", at: [0, -60], radius: 60, startDegrees: 110, degreesPerTick: -1.5 },
    ],
    ["a drone", { kind: "steered", at: [-20, 0], speed: 1.5, straightTicks: 100, degreesPerTick: 0 }],
  ])("%s", (_, orbiter) => {
    const game = begin({ orbiters: [orbiter] });
    game.putt(0, 1, 0, 0.2);
    expect(impact(game, "mover").after).toBeGreaterThan(2);
  });
});

test("a moon keeps its distance from a planet whose own centre moves", () => {
  const planet = {
    kind: "centred",
    at: [50, 50],
    shuttle: { to: [150, 50], ticks: 200 },
    radius: 20,
    degreesPerTick: 3.6,
  };
  const { world } = begin({
    orbiters: [planet, { kind: "centred", parent: 0, radius: 9, degreesPerTick: 7 }],
  });
  const [start, far, moon] = [
    [0, 0],
    [0, 100],
    [1, 100],
  ].map(([index, tick]) => orbiterAt(world, index, tick));
  expect(far.x - start.x).toBeCloseTo(100);
  expect(Math.hypot(moon.x - far.x, moon.y - far.y)).toBeCloseTo(9);
});

describe("the cube", () => {
  const cube = {
    at: [40, 0],
    zone: [
      [10, -20],
      [60, 20],
    ],
  };

  test("banks the ball once it is turned, and credits its holder", () => {
    const game = begin({ cube }, { people: 2 });
    game.cursor(1, 0, 90, { keys: KEYS.left });
    game.until(() => game.world.cube.yaw > Math.PI / 4);
    game.cursor(1, 0, 90);
    game.stroke(0, 1, 0.15);
    expect(game.world.ball.y).toBeGreaterThan(60);
    expect(game.player(1).assists).toBe(1);
  });

  test("obeys one player at a time, and is free again when they leave the keys alone", () => {
    const game = begin({ cube }, { people: 2 });
    game.cursor(1, 0, 90, { keys: KEYS.left });
    game.cursor(1, 0, 90);
    const { yaw } = game.world.cube;
    game.cursor(0, 0, 90, { keys: KEYS.right });
    game.wait(60);
    expect(game.world.cube).toMatchObject({ holder: 1, yaw });
    game.until(() => game.world.cube.holder === 0, 200);
    game.send({ type: "leave", seat: 0 });
    expect(game.world.cube.holder).toBe(NOBODY);
  });

  test("stays in its zone, and stops short of a resting ball", () => {
    const game = begin({ cube });
    game.cursor(0, 0, 90, { keys: KEYS.shift | KEYS.left });
    game.wait(200);
    expect(game.world.cube.x).toBeGreaterThan(12.1);
    expect(game.world.cube.x).toBeLessThan(13);
    game.cursor(0, 0, 90, { keys: KEYS.shift | KEYS.right | KEYS.down });
    game.wait(200);
    expect(game.world.cube).toMatchObject({ x: 60, y: 20 });
  });
});

test("a two-way tunnel whose mouths overlap lets the ball go, though its exit is aimed at the other mouth", () => {
  const tunnels = [
    { from: [30, 0], to: [38, 0], degrees: 0 },
    { from: [38, 0], to: [30, 0], degrees: 0 },
  ];
  const game = begin({ tee: [70, 0], tunnels });
  game.stroke(0, -1, 0, 1.5);
  // Once going in, and once coming out.
  expect(game.saw("tunnel")).toHaveLength(2);
  expect(game.world.ball.x).toBeGreaterThan(38);
});

test("a sticky wall stops the ball dead, lets it be putted along, and is met before the rail that it lies on", () => {
  const outline = box(-200, -200, 20, 200);
  const game = begin({ outline, walls: [{ points: outline.slice(1, 3), material: "sticky" }] });
  game.stroke(0, 1, 1);
  const [{ x, y }] = game.saw("sticky");
  expect([game.world.ball, game.saw("wall")]).toMatchObject([{ x, y }, []]);
  game.stroke(0, 0.02, -1);
  expect(game.world.ball.y).toBeLessThan(y - 140);
});

test("a bouncy wall kicks as a bumper does", () => {
  const wall = { points: box(22, -9, 22, 9).slice(1, 3), material: "bouncy" };
  const { x } = restOf({ walls: [wall] }, 1.5);
  expect(x).toBeCloseTo(restOf({ bumpers: [{ at: [26, 0] }] }, 1.5).x);
  expect(x).toBeLessThan(-50);
});

test("a tunnel with a speed lets every ball out at it, but does not keep one going for good", () => {
  const tunnel = { from: [20, 0], to: [0, 60], degrees: 0, speed: 2 };
  for (const speed of [0.6, 3]) expect(restOf({ tunnels: [tunnel] }, speed).x).toBeCloseTo(97, 0);
  const game = begin({ tunnels: [{ ...tunnel, to: [-60, 0] }] });
  game.stroke(0, 1, 0);
  expect(game.saw("tunnel").at(-1).speed).toBeLessThan(1);
});
