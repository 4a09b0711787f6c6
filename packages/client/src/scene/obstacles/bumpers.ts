import { toVec } from "@oneball/shared/geometry/shapes";
import { distance } from "@oneball/shared/motion/exact";
import { BOUNCY, GOLD, INK, WHITE } from "../colours.ts";
import { OWN, type Piece } from "../paint/lit-material.ts";
import { type DrawPart, decay, SHADOW, shadowOf } from "../play/frame-context.ts";

const BUMPER: Piece = (builder) => {
  builder.lathe(
    [
      [0.85, 0, INK],
      [0.85, 1, INK],
      [1, 1.4, WHITE],
      [1, 2.6, WHITE],
      [0.86, 3.1, WHITE],
    ],
    24,
  );
  builder.lathe(
    [
      [0.86, 3, OWN],
      [0.84, 4.2, OWN],
      [0.68, 5.1, OWN],
      [0.42, 5.5, OWN],
    ],
    24,
  );
  builder.lathe(
    [
      [0.42, 5.5, GOLD, 0.7],
      [0.3, 6.1, GOLD, 0.7],
      [0, 6.3, WHITE, 0.8],
    ],
    24,
  );
};

export const drawBumper: DrawPart<"bumpers"> = (frame, { at: point, radius }, _, memory) => {
  const { world, ground, put } = frame;
  const at = toVec(point);
  const struck = world.phase === "rolling" && distance(at, world.ball) < radius + 4;
  const flash = decay(frame, memory, 0, +struck, 7);
  ground.line(at, shadowOf(frame, at, 3), radius, SHADOW, 0.36, 1.2);
  if (flash > 0.02) ground.disc(at, radius + 4, GOLD, 0.6 * flash, 4);
  const size = radius * (frame.calm ? 1 : 1 + 0.1 * flash);
  put(BUMPER, { at, size, tall: 1, colour: BOUNCY, glow: 0.35 + 0.5 * flash });
};
