import { overlap, placeHint } from "@oneball/client/scene/play/tags";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const screen = { width: 360, height: 640, insets: { top: 92, right: 8, bottom: 72, left: 8 } };
const size = { width: 130, height: 28 };
const disc = (x, y, across) => ({ x, y, width: across, height: across });

test("the hint on one's puck stands under it when nothing is in the way", () => {
  expect(placeHint(size, disc(180, 300, 20), disc(180, 200, 20), screen)).toEqual({
    x: 180,
    y: 324,
    ...size,
  });
});

test("the hint never covers the ball or the puck, and never leaves the screen's sides", () => {
  const near = fc.integer({ min: -90, max: 90 });
  const across = fc.integer({ min: 8, max: 60 });
  const place = [fc.nat(360), fc.integer({ min: 92, max: 568 })];
  fc.assert(
    fc.property(...place, near, near, across, across, (x, y, dx, dy, puckSize, ballSize) => {
      const [puck, ball] = [disc(x, y, puckSize), disc(x + dx, y + dy, ballSize)];
      const hint = placeHint(size, puck, ball, screen);
      expect([overlap(hint, ball), overlap(hint, puck)]).toEqual([false, false]);
      expect(Math.abs(hint.x - 180) + hint.width / 2).toBeLessThanOrEqual(180);
    }),
    { numRuns: 2000, seed: 1 },
  );
});
