// Ground that is narrower than the ball moves in a tick.
import { problemsOf } from "@oneball/shared/course/problems";
import { describe, expect, test } from "vitest";
import { begin, box, holeWith } from "../support/green.ts";

/** Places that together fall at every point between two ticks of a fast ball. */
const OFFSETS = Array.from({ length: 30 }, (_, at) => 10 + at / 10);
const strip = (kind, x, width) => ({ kind, shape: box(x, -200, x + width, 200) });
const wallAt = (x) => ({ points: box(x, -99, x, 99).slice(1, 3) });

function played(hole, speed, [x, y] = [1, 0]) {
  const game = begin(hole);
  game.stroke(0, x, y, speed);
  return game;
}

describe("water", () => {
  test.each([2, 0.01])("%f cm wide takes a full putt, and the splash is in it", (width) => {
    for (const x of OFFSETS) {
      const [splash] = played({ surfaces: [strip("water", x, width)] }).saw("splash");
      expect(splash.x).toBeGreaterThanOrEqual(x);
      expect(splash.x).toBeLessThanOrEqual(x + width);
    }
  });

  test("at the foot of a wall takes a ball that bounces out of it within the tick", () => {
    for (const x of OFFSETS) {
      const hole = { walls: [wallAt(x + 3.8)], surfaces: [strip("water", x, 9)] };
      expect(played(hole).world.phase).toBe("splash");
    }
  });

  test("leaves a ball dry on a bridge, even one of two pieces that meet edge to edge", () => {
    const surfaces = [strip("water", 10, 30), strip("green", 10, 13.1), strip("green", 23.1, 16.9)];
    for (const y of OFFSETS) expect(played({ surfaces }, 3, [40, y]).world.phase).toBe("aiming");
  });

  test("is not crossed by a ball that is moved out of a windmill's way", () => {
    const orbiters = [{ kind: "windmill", at: [10, 40], radius: 45, blades: 1, degreesPerTick: 0 }];
    const surfaces = [{ kind: "water", shape: box(-200, -3, 200, -2.5) }];
    const game = played({ orbiters, surfaces }, 0.2);
    expect(game.saw("relief")).toHaveLength(1);
    expect(game.world.ball.y).toBeGreaterThan(-2.5);
  });
});

test("a ball falls into a crack between two open edges", () => {
  for (const x of OFFSETS) {
    const crack = box(x, -200, x + 0.5, 20);
    const [first, ...rest] = box(-200, -200, 200, 200);
    const outline = [first, crack[0], crack[3], crack[2], crack[1], ...rest];
    expect(played({ outline, openEdges: [1, 2, 3] }).world.phase).toBe("fall");
  }
});

test.each([
  ["sand", 1, -3.85],
  ["sand", 10, -38.46],
  ["ice", 2, 1.21],
])("%s %f cm wide moves a putt's end by %f cm, wherever the ticks fall", (kind, width, change) => {
  for (const x of OFFSETS) {
    const { ball } = played({ surfaces: [strip(kind, x, width)] }).world;
    expect(ball.x).toBeCloseTo(146.04 + change, 1);
  }
});

test("the corner of a boost strip pushes a ball that clips it", () => {
  for (const x of OFFSETS) {
    const game = played({ boosts: [{ at: [x, 6.5], degrees: 45, length: 10, width: 10 }] });
    expect(game.saw("boost").length).toBeGreaterThan(0);
    expect(game.world.ball.y).toBeGreaterThan(1);
  }
});

test("a ramp 1 cm long is a step: no putt climbs a high one, and a low one takes its toll", () => {
  for (const x of OFFSETS) {
    const up = (rise) =>
      played({ slopes: [{ kind: "ramp", from: [x, 0], to: [x + 1, 0], rise }] }).world.ball.x;
    expect(up(40)).toBeLessThan(x);
    expect(up(4)).toBeGreaterThan(120);
    expect(up(4)).toBeLessThan(136);
  }
});

describe("the cup", () => {
  test("against a wall takes a slow ball that bounces over it", () => {
    for (const x of OFFSETS)
      for (const speed of [0.6, 1.2])
        expect(played({ cup: [x, 0], walls: [wallAt(x + 3.7)] }, speed).world.phase).toBe("sunk");
  });

  test("on a slope takes a ball that turns back over it", () => {
    const slopes = [{ kind: "ramp", from: [-100, 0], to: [100, 0], rise: 20 }];
    const free = begin({ slopes });
    free.putt(0, 1, 0, 1.5);
    free.until(() => free.world.ball.vx < 0);
    expect(played({ slopes, cup: [free.world.ball.x + 3, 0] }, 1.5).world.phase).toBe("sunk");
  });

  test("takes a ball before the water just behind it does", () => {
    for (const x of OFFSETS)
      expect(played({ cup: [x, 0], surfaces: [strip("water", x + 0.1, 9)] }, 1.2).world.phase).toBe("sunk");
  });
});

describe("tunnels", () => {
  const tunnel = (from, to, degrees = 0) => ({ from, to, degrees });
  const [near, far, third] = [
    [20, 0],
    [-60, 60],
    [-60, -60],
  ];
  /** A tunnel makes one event going in and one coming out. */
  const passages = (game) => game.saw("tunnel").length / 2;

  test("swallow a ball that only clips the mouth", () => {
    for (const x of OFFSETS) expect(passages(played({ tunnels: [tunnel([x, 4.95], far)] }))).toBe(1);
  });

  test.each([
    ["a pair", [tunnel(near, far), tunnel(far, near, 180)]],
    ["a pair whose exits are off centre", [tunnel(near, [-64, 60]), tunnel(far, [24, 0], 180)]],
    ["a ring of three", [tunnel(near, far), tunnel(far, third), tunnel(third, near)]],
  ])("joined mouth to mouth let the ball out once: %s", (_, tunnels) => {
    for (const speed of [0.6, 3]) {
      const game = played({ tunnels }, speed);
      expect(passages(game)).toBe(1);
      expect(game.world.ball).toMatchObject({ y: expect.closeTo(60) });
      expect(game.world.ball.x).toBeGreaterThan(-40);
    }
  });

  test("joined mouth to mouth work in both directions", () => {
    const game = played({ tunnels: [tunnel(near, far), tunnel(far, near, 180)] }, 0.6);
    game.stroke(0, -1, 0, 1.5);
    expect(passages(game)).toBe(2);
    expect(game.world.ball.y).toBeCloseTo(0);
  });

  test("joined mouth to mouth draw no warning, though a tunnel into its own mouth does", () => {
    expect(problemsOf(holeWith({ tunnels: [tunnel(near, far), tunnel(far, near, 180)] }))).toEqual([]);
    expect(problemsOf(holeWith({ tunnels: [tunnel(near, near)] }))).toMatchObject([{ cause: "tunnelLoop" }]);
  });

  test("in a chain hand the ball on to the last exit", () => {
    const game = played({ tunnels: [tunnel(near, far), tunnel(far, third)] });
    expect(passages(game)).toBe(2);
    expect(game.world.ball.y).toBeCloseTo(-60);
  });
});
