import { createLevel, VOID } from "../geometry/levels.ts";
import { type Corner, flatten } from "../geometry/shapes.ts";
import { hasArea } from "./checks.ts";
import type { Formats, PartOf } from "./formats.ts";
import type { Obstacle } from "./obstacle.ts";

const format = ({ parts, shape, features }: Formats) =>
  parts(features, { shape }).describe(
    "A void in the green. To fall in costs a stroke. A fast ball skips one that is under 18 cm wide.",
  );

export const GAPS = {
  format,
  cost: { ticks: 1 / 8, bytes: 400 },
  warnings({ gaps }, { add }) {
    for (const [index, { shape }] of gaps.entries())
      add(!hasArea(flatten(shape, true)) && "noArea", shape[0] as Corner, index);
  },
  levels({ gaps }, levels) {
    for (const { shape } of gaps) levels.unshift(createLevel(flatten(shape, true), VOID));
  },
  layOut: () => ({}),
} satisfies Obstacle<{ gaps: PartOf<typeof format>[] }>;
