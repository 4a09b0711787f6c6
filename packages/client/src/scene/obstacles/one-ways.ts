import { toVec } from "@oneball/shared/geometry/shapes";
import { clamp, direction } from "@oneball/shared/motion/exact";
import { postsOf } from "@oneball/shared/obstacles/one-ways";
import { CORAL, WHITE } from "../colours.ts";
import { OWN, type Piece } from "../paint/lit-material.ts";
import { UNIT_SWEEP } from "../paint/mesh-builder.ts";
import { between, type DrawPart, decay, towards } from "../play/frame-context.ts";

const BLUE = 0x2468e0;
/** Centimetres of wall for each arrow. */
const ARROW_GAP = 13;

const FLAP: Piece = (builder) => {
  builder.sweep(
    [
      [1.5, -0.8, CORAL],
      [1.5, 3.4, CORAL],
      [1.5, 3.4, CORAL],
      [0.2, 3.4, CORAL],
      [0.2, 3.4, OWN],
      [-2.5, 0, OWN],
    ],
    UNIT_SWEEP,
  );
};

/** A flap that is a ramp on one side and a red wall on the other, with arrows that run through it. */
export const drawOneWay: DrawPart<"oneWays"> = (frame, oneWay, index, memory) => {
  const { world, ground, put } = frame;
  const { degrees, width } = oneWay;
  const [centre, way, posts] = [toVec(oneWay.at), direction(degrees), postsOf(oneWay)];
  // It drops at once, for a fast ball is through in three ticks.
  const up = 1 - decay(frame, memory, 0, world.flaps[index] ? 1 : 0, 9);

  ground.strip(towards(centre, way, -12), centre, width / 2, BLUE, 0.85);
  const count = clamp(Math.round(width / ARROW_GAP), 1, 16);
  for (let nth = 0; nth < count; nth++) {
    const at = between(...posts, (nth + 0.5) / count);
    ground.arrow(towards(at, way, -11), towards(at, way, -3), 1.3, WHITE, 1);
    ground.arrow(towards(at, way, 2), towards(at, way, 10), 1.3, WHITE, 0.75);
    const angle = ((degrees + 90) * Math.PI) / 180;
    put(FLAP, { at, colour: BLUE, angle, long: width / count, tall: 0.05 + 0.95 * up, glow: 0.4 });
  }
};
