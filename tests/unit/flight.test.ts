import { problemsOf } from "@oneball/shared/course/problems";
import { forecast } from "@oneball/shared/judge/forecast";
import { FLIGHT_GRAVITY } from "@oneball/shared/motion/flight";
import { worldAt } from "@oneball/shared/replay/playback";
import { readReplay } from "@oneball/shared/replay/read";
import { verifyReplay } from "@oneball/shared/replay/verify";
import { costToGo, findRoute, lengthFrom } from "@oneball/shared/solver/route";
import { finish } from "@oneball/shared/tasks/run";
import { describe, expect, test } from "vitest";
import { createReferee } from "../../bench/strokes/referee.ts";
import { begin, box, courseWith, holeWith } from "../support/green.ts";
import { botPlayers, fileOf, recordedMatch } from "../support/recordings.ts";
import { trajectoriesOfFirstCourse } from "../support/trajectories.ts";

const LONG = { outline: box(-100, -60, 400, 60), cup: [-80, 40] };
/** Its foot is 20 cm from the tee, and its lip 50. */
const JUMP = { ...LONG, jumps: [{ at: [35, 0], degrees: 0 }] };
const across = (from, to) => box(from, -60, to, 60);
const wallAt = (x, height) => ({ points: across(x, x).slice(1, 3), height });
const loopAt = (mouth) => ({ ...LONG, loops: [{ at: [mouth + 20, 0], degrees: 0 }] });

/** Under the referee. `path` has the ball after each tick. */
function strokeOn(hole, speed = 3, [x, y] = [1, 0]) {
  const game = begin(hole);
  const referee = createReferee(game.world);
  const path = [];
  game.putt(0, x, y, speed);
  game.until(() => {
    expect(referee(game.latest())).toBeUndefined();
    path.push({ ...game.world.ball });
    return game.world.phase !== "rolling";
  });
  return { ...game, path, ball: game.world.ball, phase: game.world.phase };
}

test("on the first 18 holes the ball goes, bit for bit, where it went before it could fly", () => {
  expect(trajectoriesOfFirstCourse()).toBe("9634a3c4cdea2649");
});

describe("a jump", () => {
  test("throws the ball along a parabola, and it bounces lower each time and rolls on", () => {
    const { path, saw, ball } = strokeOn(JUMP);
    const [takeOff, [first, second]] = [saw("takeOff")[0], saw("land")];
    const flight = path.filter(({ x }) => x >= takeOff.x && x < first.x);
    const { z, vz, vx } = flight[0];
    expect(vz / vx).toBeCloseTo(8 / 30);
    for (const [ticks, at] of flight.entries()) {
      expect(at.z).toBeCloseTo(z + vz * ticks - (FLIGHT_GRAVITY * ticks * (ticks + 1)) / 2);
      expect(at.vx).toBe(vx);
    }
    expect(first.x - 50).toBeCloseTo(56, 0);
    expect(second.speed).toBeLessThan(first.speed / 2);
    expect(ball).toMatchObject({ z: 0, vz: 0, flying: false });
    expect(ball.x).toBeGreaterThan(second.x + 20);
  });

  test("sends a slow ball back, and is a wall from behind", () => {
    expect(strokeOn(JUMP, 1).ball.x).toBeLessThan(20);
    const { saw, ball } = strokeOn({ ...JUMP, tee: [80, 0] }, 3, [-1, 0]);
    expect([saw("wall").length, saw("takeOff").length, ball.x > 80]).toEqual([1, 0, true]);
  });

  test.each([
    ["water", { surfaces: [{ kind: "water", shape: across(40, 95) }] }, "splash"],
    ["a gap", { gaps: [{ shape: across(50, 95) }] }, "fall"],
  ])("clears %s from its lip on, if the ball is fast enough", (_, hazard, penalty) => {
    expect(strokeOn({ ...JUMP, ...hazard }).ball.x).toBeGreaterThan(150);
    const { phase, world } = strokeOn({ ...JUMP, ...hazard }, 2.2);
    expect([phase, world.strokes]).toEqual([penalty, 2]);
  });

  test("clears whatever is lower than the ball, and nothing that is higher", () => {
    const low = {
      walls: [wallAt(65)],
      oneWays: [{ at: [72, 0], degrees: 180 }],
      boosts: [{ at: [75, 0], degrees: 90 }],
      tunnels: [{ from: [80, 0], to: [0, 30], degrees: 0 }],
      cup: [85, 0],
    };
    expect(strokeOn({ ...JUMP, ...low }).ball).toEqual(strokeOn(JUMP).ball);
    expect(strokeOn({ ...JUMP, walls: [wallAt(65, 20)] }).ball.x).toBeLessThan(65);
  });

  test("never leaves the ball on a wall, wherever it comes down", () => {
    for (let x = 92; x < 110; x += 1.5) {
      const { ball, phase } = strokeOn({
        ...JUMP,
        walls: [wallAt(x), { points: box(90, 0, 200, 0).slice(0, 2) }],
      });
      expect([phase, ball.z]).toEqual(["aiming", 0]);
    }
  });

  test.each([
    ["outside the rail", { outline: box(-100, -60, 70, 60) }],
    ["on a block", { walls: [{ points: across(70, 150), closed: true }] }],
  ])("a ball that comes down %s is lost, and goes back to its lie", (_, place) => {
    const game = strokeOn({ ...JUMP, ...place });
    expect(game.phase).toBe("fall");
    game.until(() => game.world.phase === "aiming");
    expect([game.world.strokes, game.ball]).toMatchObject([2, { x: 0, z: 0, flying: false }]);
  });

  test("a ball that lands in the cup is in, and sand stops a bounce", () => {
    expect(strokeOn({ ...JUMP, cup: [106, 0] }).phase).toBe("sunk");
    expect(
      strokeOn({ ...JUMP, surfaces: [{ kind: "sand", shape: across(90, 200) }] }).saw("land"),
    ).toHaveLength(1);
  });

  test("a puck on the ball's shadow steers it in the air", () => {
    const game = begin(JUMP, { people: 2 });
    game.cursor(1, 80, -5);
    game.wait(120);
    game.putt(0, 1, 0);
    game.until(() => game.saw("touch").length > 0);
    expect(game.world.ball.z).toBeGreaterThan(8);
    expect(game.world.ball.vy).toBeGreaterThan(0.5);
  });

  test("the forecast marks where the ball will land", () => {
    const game = begin(JUMP);
    game.putt(0, 1, 0);
    const landings = finish(forecast(game.world)).path.filter(({ lands }) => lands);
    expect(landings.map(({ x }) => x)).toEqual(
      strokeOn(JUMP)
        .saw("land")
        .map(({ x }) => x),
    );
  });
});

describe("a terrace", () => {
  const terrace = (from, to, height = 8) => ({ terraces: [{ shape: across(from, to), height }] });

  test("is level ground, a wall from below and a drop from above", () => {
    expect(strokeOn({ ...LONG, ...terrace(-50, 300) }).ball).toEqual({ ...strokeOn(LONG).ball, z: 8 });
    expect(strokeOn({ ...LONG, ...terrace(30, 300) }).ball.x).toBeLessThan(0);
    const { saw, ball } = strokeOn({ ...LONG, ...terrace(-50, 30) });
    expect([saw("takeOff").length, ball.z, ball.x > 150]).toEqual([1, 0, true]);
  });

  test("is climbed by a jump that is as high, with no flight", () => {
    const { saw, ball } = strokeOn({ ...JUMP, ...terrace(50, 300) });
    expect([saw("takeOff").length, saw("wall").length, ball.z]).toEqual([0, 0, 8]);
  });

  test("a ball that trickles over the edge comes down clear of the cliff", () => {
    const { ball, saw } = strokeOn({ ...LONG, ...terrace(-50, 10) }, 0.24);
    expect([ball.z, ball.x > 12.13, saw("relief").length]).toEqual([0, true, 0]);
  });
});

describe("a loop", () => {
  test("takes a fast ball upside down and out, either way", () => {
    for (const way of [1, -1]) {
      const { path, ball } = strokeOn(
        { ...LONG, loops: [{ at: [50 * way, 3], degrees: 0 }], outline: box(-300, -60, 300, 60) },
        3,
        [way, 0],
      );
      expect(Math.max(...path.map(({ z }) => z))).toBeCloseTo(22, 0);
      expect(path.some(({ x, z }, at) => z > 20 && (x - path[at - 1].x) * way < 0)).toBe(true);
      expect([ball.x * way > 120, ball.y]).toEqual([true, expect.closeTo(3)]);
    }
  });

  test.each([45, 100, 144])("rolls back a lone putt from %i cm", (mouth) => {
    const { saw, ball, path } = strokeOn(loopAt(mouth));
    expect([saw("tooSlow").length, ball.x < mouth]).toEqual([1, true]);
    expect(Math.max(...path.map(({ z }) => z))).toBeLessThan(15);
  });

  test("lets through the same putt with a teammate's push", () => {
    const game = begin(loopAt(65), { people: 2 });
    game.cursor(1, 20, 8);
    game.wait(120);
    game.putt(0, 1, 0);
    game.wait(8);
    game.cursor(1, 200, -20);
    game.until(() => game.world.phase !== "rolling");
    expect([game.saw("touch").length, game.saw("loop").length, game.world.ball.x > 105]).toEqual([
      1,
      1,
      true,
    ]);
  });

  test("lets go of the ball when the hole is given up", () => {
    const game = begin(loopAt(20));
    game.putt(0, 1, 0);
    game.until(() => game.world.ball.z > 10);
    game.send({ type: "giveUp" });
    expect([game.world.ball.flying, game.world.loopRuns[0].way]).toEqual([false, 0]);
  });
});

test.each([
  ["inGap", { gaps: [{ shape: across(-10, 10) }] }],
  ["inWall", { terraces: [{ shape: across(1, 30), height: 5 }] }],
  ["notLevel", { ...loopAt(30), terraces: [{ shape: across(60, 120), height: 5 }] }],
  ["noArea", { gaps: [{ shape: across(50, 50) }] }],
  [
    "tooManyCliffs",
    {
      gaps: Array(10).fill({
        shape: [
          [40, 0, 1],
          [60, 0, 1],
        ],
      }),
    },
  ],
])("the check finds %s", (cause, hole) => {
  expect(problemsOf(holeWith({ ...LONG, ...hole })).map(({ cause }) => cause)).toEqual([cause]);
});

test.each([
  ["up a cliff", { x: 31, z: 8 }],
  ["off the ground", { z: 3 }],
])("the referee notices a ball that is %s", (fault, change) => {
  const game = begin({ ...LONG, terraces: [{ shape: across(30, 90), height: 8 }] });
  game.putt(0, 1, 0, 1);
  const referee = createReferee(game.world);
  Object.assign(game.world.ball, change);
  expect(referee([])).toBe(fault);
});

describe("the way to the cup", () => {
  const SMALL = { outline: box(-30, -30, 200, 30), cup: [160, 0] };
  const LEAP = { ...SMALL, jumps: JUMP.jumps, gaps: [{ shape: across(50, 90) }] };
  const routeOn = (hole) => finish(findRoute(holeWith(hole), 1));

  test("goes over a jump, and not over a gap without one", () => {
    expect(lengthFrom(routeOn(LEAP), { x: 0, y: 0 })).toBeLessThan(175);
    expect(costToGo(routeOn(LEAP), { x: 0, y: 0 })).toBeLessThan(200);
    expect(costToGo(routeOn({ ...LEAP, jumps: [] }), { x: 0, y: 0 })).toBeGreaterThan(2000);
  });

  test("goes down a cliff and not up, right to its edge", () => {
    const down = routeOn({ ...SMALL, terraces: [{ shape: across(-30, 51), height: 10 }] });
    expect(costToGo(down, { x: 0, y: 0 })).toBeLessThan(170);
    const up = routeOn({ ...SMALL, terraces: [{ shape: across(49.9, 200), height: 10 }] });
    expect(costToGo(up, { x: 47.7, y: 0 })).toBeGreaterThan(2000);
    expect(costToGo(up, { x: 50.5, y: 0 })).toBeLessThan(120);
  });

  test.each([
    ["a jump over a gap", LEAP],
    ["a loop", { ...SMALL, loops: [{ at: [90, 0], degrees: 0, width: 60 }] }],
  ])("a bot finishes a hole with %s, and its replay has the ball's height", (_, hole) => {
    const match = recordedMatch({ course: courseWith(hole), mode: "turns" });
    const balls = new Map();
    match.watch = (world) => world.ball.flying && balls.set(world.tick, world.ball.z);
    match.join(0, "Bot 1", true);
    match.playOut(botPlayers(1));
    expect(match.world.phase).toBe("sunk");

    const replay = readReplay(fileOf(match.replay()));
    expect(() => verifyReplay(replay)).not.toThrow();
    expect(balls.size).toBeGreaterThan(20);
    for (const [tick, z] of balls)
      expect(worldAt(replay, tick).ball).toMatchObject({ z: expect.closeTo(z, 1), flying: true });
  });
});
