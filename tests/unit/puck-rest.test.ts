import { isAtRest, swingPuck } from "@oneball/shared/match/pucks";
import { TARGET_GRID } from "@oneball/shared/match/quantization";
import { PRACTICE_SETTINGS, SLIDERS } from "@oneball/shared/match/settings";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const slider = ({ min, max }) => fc.oneof(fc.constantFrom(min, max), fc.double({ min, max, noNaN: true }));
const target = fc
  .integer({ min: -400 * TARGET_GRID, max: 400 * TARGET_GRID })
  .map((steps) => steps / TARGET_GRID);

test("a puck comes to a true rest on its cursor, wherever the sliders stand", async () => {
  await fc.assert(
    fc.property(
      slider(SLIDERS.springScale),
      slider(SLIDERS.springDamp),
      target,
      target,
      (springScale, springDamp, targetX, targetY) => {
        const spring = { x: 0, y: 0, vx: 0, vy: 0, targetX, targetY };
        const settings = { ...PRACTICE_SETTINGS, springScale, springDamp };
        for (let tick = 0; tick < 3600; tick++) swingPuck(spring, settings);
        expect(isAtRest(spring)).toBe(true);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});
