import { layoutOf } from "@oneball/shared/course/layout";
import { buildBvh, firstHit } from "@oneball/shared/geometry/bvh";
import { timeOfImpact } from "@oneball/shared/geometry/sweep";
import { createRng } from "@oneball/shared/match/rng";
import { BALL_RADIUS } from "@oneball/shared/motion/ball";
import { expect, test } from "vitest";
import { roughHole } from "../../bench/strokes/rough-holes.ts";

test("sweeping bundles finds the same first impact as sweeping every wall", () => {
  const { between, pick } = createRng(1);
  let hits = 0;
  for (let seed = 0; seed < 20; seed++) {
    const { solids } = layoutOf(roughHole(seed));
    const bundles = buildBvh(solids);
    for (let sweep = 0; sweep < 200; sweep++) {
      const { ax, ay } = pick(solids);
      const [x, y] = [ax, ay].map((at) => at + between(-700, 700) / 100);
      const [vx, vy] = [0, 1].map(() => between(-200, 200) / 100);
      const hit = { time: 1, capsule: undefined };
      firstHit(bundles, { x, y, vx, vy }, BALL_RADIUS, hit);
      const times = solids.map((solid) => timeOfImpact(solid, solid.radius + BALL_RADIUS, x, y, vx, vy));
      expect(hit.time).toBe(Math.min(1, ...times));
      if (hit.time > 0 && hit.time < 1) hits++;
    }
  }
  expect(hits).toBeGreaterThan(100);
});
