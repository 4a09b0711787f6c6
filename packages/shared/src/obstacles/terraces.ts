import { createLevel } from "../geometry/levels.ts";
import { type Corner, flatten } from "../geometry/shapes.ts";
import { hasArea } from "./checks.ts";
import type { Formats, PartOf } from "./formats.ts";
import type { Obstacle } from "./obstacle.ts";

const format = ({ parts, between, shape, features }: Formats) =>
  parts(features, { shape, height: between(0, 40) }).describe(
    "Level ground at a height. Its cliff is a wall from below and a drop from above. Later terraces cover earlier ones.",
  );

export const TERRACES = {
  format,
  cost: { ticks: 1 / 8, bytes: 400 },
  warnings({ terraces }, { add }) {
    for (const [index, { shape, height }] of terraces.entries()) {
      add(!hasArea(flatten(shape, true)) && "noArea", shape[0] as Corner, index);
      add(height === 0 && index === 0 && "noHeight", shape[0] as Corner, index);
    }
  },
  levels({ terraces }, levels) {
    for (const { shape, height } of terraces) levels.unshift(createLevel(flatten(shape, true), height));
  },
  layOut: () => ({}),
} satisfies Obstacle<{ terraces: PartOf<typeof format>[] }>;
