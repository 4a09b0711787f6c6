import type { Segment } from "@oneball/shared/geometry/shapes";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import { BRICK_RADIUS, bricksIn, hitsLeft } from "@oneball/shared/obstacles/bricks";
import { type Colour, INK, WHITE } from "../colours.ts";
import { OWN, type Piece } from "../paint/lit-material.ts";
import { chance } from "../paint/noise.ts";
import { type Actor, between, ease, type FrameContext, SHADOW, shadowOf } from "../play/frame-context.ts";
import type { Kit } from "./kit.ts";

/** The layers from the bottom up. A brick has one for each hit that it can still take. */
const COLOURS: Colour[] = [0xe8552f, 0xf59a3c, 0xffd98a];
/** Centimetres. */
const LAYER = 2.6;
const MORTAR = 0.8;
const CHIPS = 7;

/** Chips fly out as `gone` runs from 0 to 1, and shrink away. */
function scatter(frame: FrameContext, block: Piece, at: Vec, layer: number, gone: number): void {
  for (let chip = 0; chip < CHIPS; chip++) {
    const angle = (2 * Math.PI * (chip + chance(chip, layer))) / CHIPS;
    const out = (6 + 10 * chance(chip, layer, 1)) * gone;
    const size = 1 - gone ** 3;
    block({
      at: { x: at.x + Math.cos(angle) * out, y: at.y + Math.sin(angle) * out },
      height: frame.terrain.heightAt(at) + layer * LAYER * (1 - gone) + 28 * gone * (1 - gone),
      colour: COLOURS[layer] as Colour,
      angle: angle + 5 * gone,
      size: 0.45 * size,
      long: 3.5 * size,
      tall: 0.7 * size,
    });
  }
}

function endsOf({ ax, ay, bx, by }: Segment): [Vec, Vec] {
  return [
    { x: ax, y: ay },
    { x: bx, y: by },
  ];
}

export function createBricks({ pieces }: Kit): Actor {
  const block = pieces.define((builder) => {
    const [half, top] = [BRICK_RADIUS, LAYER - 0.25];
    // Each face has stations of its own, which keeps the edges sharp.
    for (const [outX, outY] of [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ] as const) {
      const corner = (side: number) => ({
        x: 0.5 * (outX - side * outY),
        y: half * (outY + side * outX),
        outX,
        outY,
        floor: 0,
      });
      builder.sweep(
        [
          [0, -0.3, WHITE],
          [0, 0.25, WHITE],
          [0, 0.25, OWN],
          [0, top, OWN],
        ],
        [corner(-1), corner(1)],
      );
    }
    const ends = [-0.5, 0.5].map((x) => ({ x, y: 0, outX: 0, outY: -1, floor: 0 }));
    builder.sweep(
      [
        [half, top, OWN],
        [-half, top, OWN],
      ],
      ends,
    );
  });
  /** By brick, through all the rows: its layers, closing on the true number. */
  const shown: number[] = [];

  return (frame) => {
    const { world, hole, terrain, ground } = frame;
    let nth = 0;
    for (const [index, row] of hole.bricks.entries()) {
      const angle = Math.atan2(row.to[1] - row.from[1], row.to[0] - row.from[0]);
      for (const [brick, line] of bricksIn(row).entries()) {
        const [from, to] = endsOf(line);
        const at = between(from, to, 0.5);
        const left = hitsLeft(row, world.brickHits[index] ?? 0, brick);
        const falling = Math.max(left, ease(frame, shown[nth], left, 5));
        shown[nth++] = falling;
        if (falling > left + 0.03 && !frame.calm)
          scatter(frame, block, at, left, Math.max(0, 1 + left - falling));
        if (left === 0) {
          ground.dots(from, to, 0.6, COLOURS[0] as Colour, 0.6, 3);
          continue;
        }
        const lift = 0.7 * LAYER * left;
        ground.line(shadowOf(frame, from, lift), shadowOf(frame, to, lift), BRICK_RADIUS, SHADOW, 0.35, 1);
        ground.line(from, to, BRICK_RADIUS + 0.7, INK, 0.5);
        const long = distance(from, to) + 2 * BRICK_RADIUS - MORTAR;
        for (const [layer, colour] of COLOURS.slice(0, left).entries())
          block({ at, height: terrain.heightAt(at) + layer * LAYER, colour, angle, long, glow: 0.3 });
      }
    }
  };
}
