import { PRACTICE_COURSE } from "@oneball/shared/course/practice";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import {
  addRoll,
  advanceBall,
  FRICTION,
  REST_SPEED,
  restingBall,
  slowBall,
} from "@oneball/shared/motion/ball";
import { cubeTransform, KEYS, stepCube } from "@oneball/shared/motion/cube";
import { cosTurns, sinTurns } from "@oneball/shared/motion/exact";
import { centredPosition, stepSteered } from "@oneball/shared/motion/orbit";
import { stepSpring } from "@oneball/shared/motion/spring";
import { describe, expect, test } from "vitest";
import vectors from "../fixtures/motion-vectors.json" with { type: "json" };

function expectClose(actual, expected) {
  expect(actual).toHaveLength(expected.length);
  for (const [index, value] of expected.entries()) {
    expect(Math.abs(actual[index] - value), `${actual} against ${expected}`).toBeLessThan(vectors.tolerance);
  }
}

/** A quaternion and its negative are the same turn. */
function expectOrientation({ qx, qy, qz, qw }, expected) {
  const actual = [qx, qy, qz, qw];
  const sign = Math.sign(actual.reduce((sum, value, index) => sum + value * expected[index], 0));
  expectClose(
    actual.map((value) => value * sign),
    expected,
  );
}

/** Each takes a tick's rolls, and returns the ball after that tick. */
const balls = {
  "by its law"() {
    const ball = restingBall(0, 0);
    return (rolls) => {
      for (const { x, y, force } of rolls) addRoll(ball, x, y, force);
      if (slowBall(ball, FRICTION, REST_SPEED)) advanceBall(ball, 1);
      return ball;
    };
  },
  "on the practice green"() {
    const world = createWorld({ course: PRACTICE_COURSE, courseId: "practice", mode: "practice" });
    step(world, [{ type: "join", seat: 0, bot: false }]);
    return (rolls) => {
      step(
        world,
        rolls.map((roll) => ({ type: "roll", seat: 0, ...roll })),
      );
      return world.ball;
    };
  },
};

describe.each(Object.keys(balls))("the ball, %s", (how) => {
  test.each(vectors.ball)("$name", ({ rolls, samples, rest }) => {
    const tickBall = balls[how]();
    const after = [undefined];
    for (let tick = 1; tick <= 400; tick++) {
      const due = rolls.filter(({ beforeTick }) => beforeTick === tick);
      after.push({ ...tickBall(due.map(({ direction: [x, y], force }) => ({ x, y, force }))) });
    }
    for (const { afterTick, position, velocity, quaternion } of samples) {
      const ball = after[afterTick];
      expectClose([ball.x, ball.y, ball.vx, ball.vy], [...position, ...velocity]);
      expectOrientation(ball, quaternion);
    }
    expect(after.filter((ball) => ball?.vx || ball?.vy)).toHaveLength(rest.movingTicks);
    expectClose([after[400].x, after[400].y], rest.position);
    expectOrientation(after[400], rest.quaternion);
  });
});

test.each(vectors.spring)("a spring: $name", ({ start, target, scale, damp, samples }) => {
  for (const { afterTick, position, velocity } of samples) {
    const spring = { x: start[0], y: start[1], vx: 0, vy: 0, targetX: target[0], targetY: target[1] };
    for (let tick = 0; tick < afterTick; tick++) stepSpring(spring, scale, damp);
    expectClose([spring.x, spring.y, spring.vx, spring.vy], [...position, ...velocity]);
  }
});

test.each(vectors.centredOrbit)("a centred orbit: $name", (orbit) => {
  for (const { afterTick, position } of orbit.samples) {
    const advances = afterTick - 1;
    const [x, y] = orbit.centre.map((start, axis) => start + orbit.centreVelocity[axis] * advances);
    const at = centredPosition({ x, y }, { ...orbit, heading: orbit.startDegrees }, advances);
    expectClose([at.x, at.y], position);
  }
});

test.each(vectors.steeredOrbit)("a steered orbit: $name", ({ start, startDegrees, samples, ...rest }) => {
  for (const { afterTick, position } of samples) {
    const orbit = { ...rest, x: start[0], y: start[1], heading: startDegrees };
    for (let age = 0; age < afterTick; age++) stepSteered(orbit, age);
    expectClose([orbit.x, orbit.y], position);
  }
});

test.each(vectors.cubePose)("the cube at yaw $yaw and roll $roll", ({ yaw, roll, position, ...points }) => {
  const pose = { x: position[0], y: position[2], yaw, roll };
  expectClose(cubeTransform(pose)(...points.localPoint), points.worldPoint);
});

describe("a second on the cube's keys", () => {
  function hold(keys, forward = false) {
    const cube = { x: 0, y: 0, yaw: Math.PI / 2, roll: 0 };
    for (let tick = 0; tick < 60; tick++) stepCube(cube, keys, 10, 2, forward);
    return [cube.x, cube.y, cube.yaw - Math.PI / 2, cube.roll];
  }

  test("turns its yaw with left, and its roll with up", () => {
    expectClose(hold(KEYS.left), [0, 0, 2, 0]);
    expectClose(hold(KEYS.up), [0, 0, 0, 2]);
  });

  test("moves it along the ground's axes with shift", () => {
    expectClose(hold(KEYS.shift | KEYS.right | KEYS.up), [10, -10, 0, 0]);
  });

  test("moves it the way that it faces, when that is set", () => {
    expectClose(hold(KEYS.shift | KEYS.up, true), [-10, 0, 0, 0]);
  });
});

test("the exact sine and cosine agree with the engine's", () => {
  for (let turns = -1; turns <= 1; turns += 1 / 4099) {
    expect(Math.abs(sinTurns(turns) - Math.sin(turns * 2 * Math.PI))).toBeLessThan(2e-15);
    expect(Math.abs(cosTurns(turns) - Math.cos(turns * 2 * Math.PI))).toBeLessThan(2e-15);
  }
});
