import { createHash } from "node:crypto";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { createRng } from "@oneball/shared/match/rng";
import { step } from "@oneball/shared/match/step";
import { FULL_FORCE } from "@oneball/shared/motion/ball";
import { direction } from "@oneball/shared/motion/exact";
import { worldOn } from "@oneball/shared/solver/solve";

/** A hash of every bit of the ball in every tick of seeded play, with a teammate swiping at it, on the first 18 holes. */
export function trajectoriesOfFirstCourse() {
  const hash = createHash("sha256");
  for (const [index, hole] of BUILT_IN_COURSES[0].holes.entries()) {
    const { between } = createRng(index);
    const world = worldOn(hole);
    step(
      world,
      [0, 1].map((seat) => ({ type: "join", seat, bot: false })),
    );
    const { ball } = world;
    for (let putts = 0; putts < 4 && world.card.length === 0; ) {
      const inputs = [];
      if (world.tick % 15 === 0)
        inputs.push({ type: "cursor", seat: 1, x: ball.x + between(-30, 30), y: ball.y + between(-30, 30) });
      if (world.phase === "aiming" && putts++ < 3)
        inputs.push({
          type: "roll",
          seat: 0,
          ...direction(between(0, 359)),
          force: (FULL_FORCE * between(5, 10)) / 10,
        });
      step(world, inputs);
      hash.update(new Float64Array([ball.x, ball.y, ball.vx, ball.vy, ball.qx, ball.qy, ball.qz, ball.qw]));
    }
  }
  return hash.digest("hex").slice(0, 16);
}
