import { toVec } from "@oneball/shared/geometry/shapes";
import { direction } from "@oneball/shared/motion/exact";
import { GOLD } from "../colours.ts";
import { type DrawPart, towards } from "../play/frame-context.ts";
import { chevron } from "./chevron.ts";

export const drawBoost: DrawPart<"boosts"> = ({ ground, time }, { at, degrees, length, width }) => {
  const way = direction(degrees);
  const [start, end] = [towards(toVec(at), way, -length / 2), towards(toVec(at), way, length / 2)];
  ground.strip(start, end, width / 2, 0xff7a2e, 1);
  ground.strip(towards(start, way, 0.8), towards(end, way, -0.8), width / 2 - 0.8, 0x40286a, 1);
  const halfWidth = Math.min(width * 0.3, length * 0.4);
  const run = length - halfWidth * 0.8 - 4;
  const count = Math.max(1, Math.round(run / 8));
  for (let nth = 0; nth < count; nth++) {
    const share = (nth + ((time * 2 + 0.5) % 1)) / count;
    const tip = towards(end, way, -2 - run * (1 - share));
    chevron(ground, tip, way, halfWidth, GOLD, Math.min(1, 2 * count * Math.min(share, 1 - share)));
  }
};
