import { problemsOf } from "@oneball/shared/course/problems";
import { createRng } from "@oneball/shared/match/rng";
import { elevationAt } from "@oneball/shared/obstacles/slopes";
import { expect, test } from "vitest";
import { begin, box, holeWith } from "../support/green.ts";

const RAMP = { kind: "ramp", from: [10, 0], to: [50, 0], rise: 6 };

function restOf(slopes) {
  const game = begin({ slopes });
  game.stroke(0, 1, 0, 1.2);
  return game.world.ball;
}

test("inside its shape a slope is as it would be without one, and outside the ground is level", () => {
  expect(restOf([{ ...RAMP, shape: box(-150, -4, 150, 4) }])).toEqual(restOf([RAMP]));
  expect(restOf([{ ...RAMP, shape: box(-150, 4, 150, 50) }])).toEqual(restOf([]));
  expect(restOf([RAMP])).not.toEqual(restOf([]));
});

test("the pull is the slope of the ground that is drawn, on the bank and on the shape's very edge", () => {
  const shape = [
    [0, -30],
    [80, -30, 0.7],
    [80, 30],
    [0, 30],
  ];
  const hole = holeWith({ slopes: [{ ...RAMP, shape, fade: 20 }] });
  const { between } = createRng(1);
  const spots = Array.from({ length: 300 }, () => [between(-200, 1300) / 10, between(-450, 450) / 10]);
  const heightAt = (x, y) => elevationAt(hole, x, y).height;
  for (const [x, y] of [[60, 30], [60, -30], ...spots]) {
    const { slopeX, slopeY } = elevationAt(hole, x, y);
    expect(slopeX).toBeCloseTo((heightAt(x + 1e-5, y) - heightAt(x - 1e-5, y)) / 2e-5, 3);
    expect(slopeY).toBeCloseTo((heightAt(x, y + 1e-5) - heightAt(x, y - 1e-5)) / 2e-5, 3);
  }
});

test("a shape with no area is a slip, and one with too many segments is refused", () => {
  const causes = (shape) => problemsOf(holeWith({ slopes: [{ ...RAMP, shape }] })).map(({ cause }) => cause);
  expect(
    causes([
      [0, 0],
      [9, 9],
    ]),
  ).toEqual(["noArea"]);
  expect(causes(Array.from({ length: 13 }, (_, at) => [10 * at, 0, 1]))).toEqual(["tooManySlopeSegments"]);
});
