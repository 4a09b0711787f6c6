import { expect, test } from "vitest";
import { trajectoriesOfFirstCourse } from "../support/trajectories.ts";

test("on the first 18 holes the ball goes, bit for bit, where it went before it could fly", () => {
  expect(trajectoriesOfFirstCourse()).toBe("9634a3c4cdea2649");
});
