import { toVec } from "@oneball/shared/geometry/shapes";
import { BALL_RADIUS } from "@oneball/shared/motion/ball";
import { direction, TURN } from "@oneball/shared/motion/exact";
import { LOOP_LENGTH, LOOP_RADIUS, LOOP_SHIFT, spotOn } from "@oneball/shared/obstacles/loops";
import { CORAL, type Colour, GOLD, INK, WHITE } from "../colours.ts";
import type { Piece } from "../paint/lit-material.ts";
import { type DrawPart, SHADOW, shadowOf } from "../play/frame-context.ts";
import { chevron } from "./chevron.ts";

const RADIUS = LOOP_RADIUS + BALL_RADIUS;
const HALF_WIDTH = 3.6;
const SECTORS = 16;

/** The track's cross-section, a trough: to the right, in towards the axle, and whether it is part of a lip. */
const SECTION: [right: number, inwards: number, lip: boolean][] = [
  [-HALF_WIDTH, -0.7, true],
  [-HALF_WIDTH, 1.4, true],
  [0.8 - HALF_WIDTH, 1.4, true],
  [0.8 - HALF_WIDTH, 0.1, false],
  [HALF_WIDTH - 0.8, 0.1, true],
  [HALF_WIDTH - 0.8, 1.4, true],
  [HALF_WIDTH, 1.4, true],
  [HALF_WIDTH, -0.7, false],
];

/** One turn of a helix, along the x axis, in stripes. */
const TRACK: Piece = (builder) => {
  for (let sector = 0; sector < SECTORS; sector++) {
    for (const [index, [right, inwards, lip]] of SECTION.entries()) {
      const [nextRight, nextInwards] = SECTION[(index + 1) % SECTION.length] as (typeof SECTION)[number];
      const colour: Colour = lip ? GOLD : sector % 2 ? WHITE : CORAL;
      const [faceRight, faceIn] = [inwards - nextInwards, nextRight - right];
      const pairs = [0, 0.5, 1].map((part) => {
        const turns = (sector + part) / SECTORS;
        const [sine, cosine] = [Math.sin(TURN * turns), Math.cos(TURN * turns)];
        const point = (aside: number, lift: number): number =>
          builder.point(
            (RADIUS - lift) * sine,
            RADIUS - (RADIUS - lift) * cosine,
            aside + LOOP_SHIFT * (2 * turns - 1),
            colour,
            [-faceIn * sine, faceIn * cosine, faceRight],
          );
        return [point(right, inwards), point(nextRight, nextInwards)] as const;
      });
      for (const [at, [c, d]] of pairs.slice(1).entries()) {
        const [a, b] = pairs[at] as (typeof pairs)[number];
        builder.triangle(a, b, d);
        builder.triangle(a, d, c);
      }
    }
  }
};

/** The track, its floor, and at each end the funnel that leads to it. */
export const drawLoop: DrawPart<"loops"> = (frame, loop) => {
  const { ground, put } = frame;
  const half = LOOP_LENGTH / 2;
  const spot = (ahead: number, right: number, way = 1) => toVec(spotOn(loop, ahead, right, way));
  ground.strip(spot(-half, 0), spot(half, 0), loop.width / 2, INK, 0.55);
  for (const way of [1, -1]) {
    ground.line(spot(3 - half, 0, way), spot(0, -LOOP_SHIFT, way), HALF_WIDTH - 0.8, CORAL, 1);
    for (const side of [1, -1]) {
      const mouth = spot(-half, side * (loop.width / 2 - 2), way);
      ground.line(mouth, spot(-6, side * HALF_WIDTH - 0.7 * LOOP_SHIFT, way), 0.5, GOLD, 1);
    }
    chevron(ground, spot(6 - half, -0.8, way), direction(loop.degrees + 90 - 90 * way), 2.4, WHITE, 1);
  }
  const [from, to] = [spot(-RADIUS, 0), spot(RADIUS, 0)];
  ground.line(shadowOf(frame, from, RADIUS), shadowOf(frame, to, RADIUS), 6, SHADOW, 0.22, 4);
  put(TRACK, { at: toVec(loop.at), colour: CORAL, angle: (loop.degrees * TURN) / 360, glow: 0.3 });
};
