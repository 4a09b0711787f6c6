import { segmentEnds } from "@oneball/shared/geometry/shapes";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import { BRICK_HEIGHT, BRICK_RADIUS, bricksIn, hitsLeft } from "@oneball/shared/obstacles/bricks";
import { type Colour, INK, WHITE } from "../colours.ts";
import { OWN, type Piece } from "../paint/lit-material.ts";
import { chance } from "../paint/noise.ts";
import { createModeller } from "../paint/solids.ts";
import {
  between,
  type DrawPart,
  decay,
  type FrameContext,
  SHADOW,
  shadowOf,
  towards,
} from "../play/frame-context.ts";

/** By the hits that a brick can still take, from one up. It has a white pip for each, if it began with more than one. */
const COLOURS: Colour[] = [0xf2733c, 0xcf3a2a, 0x8c2438];
/** Centimetres. */
const MORTAR = 1.6;
const PIP_GAP = 3.4;
const CHIPS = 7;

const BRICK: Piece = (builder) =>
  createModeller(builder).box(0, 0, 1, 2 * BRICK_RADIUS, -0.3, BRICK_HEIGHT, OWN);

/** Chips fly out as `gone` runs from 0 to 1, and shrink away. */
function scatter(frame: FrameContext, at: Vec, colour: Colour, gone: number): void {
  for (let chip = 0; chip < CHIPS; chip++) {
    const angle = (2 * Math.PI * (chip + chance(chip, colour))) / CHIPS;
    const out = (6 + 10 * chance(chip, colour, 1)) * gone;
    const size = 1 - gone ** 3;
    frame.put(BRICK, {
      at: { x: at.x + Math.cos(angle) * out, y: at.y + Math.sin(angle) * out },
      height: frame.terrain.heightAt(at) + 2 * (1 - gone) + 28 * gone * (1 - gone),
      colour,
      angle: angle + 5 * gone,
      size: 0.45 * size,
      long: 3.5 * size,
      tall: 0.4 * size,
    });
  }
}

export const drawBricks: DrawPart<"bricks"> = (frame, row, index, shownHits) => {
  const { world, terrain, ground, put } = frame;
  const angle = Math.atan2(row.to[1] - row.from[1], row.to[0] - row.from[0]);
  for (const [brick, line] of bricksIn(row).entries()) {
    const [from, to] = segmentEnds(line);
    const at = between(from, to, 0.5);
    const left = hitsLeft(row, world.brickHits[index] ?? 0, brick);
    const falling = decay(frame, shownHits, brick, left, 5);
    if (falling > left + 0.03 && !frame.calm)
      scatter(frame, at, COLOURS[left] as Colour, Math.max(0, 1 + left - falling));
    if (left === 0) {
      ground.dots(from, to, 0.6, COLOURS[0] as Colour, 0.6, 3);
      continue;
    }
    ground.line(shadowOf(frame, from, 3), shadowOf(frame, to, 3), BRICK_RADIUS, SHADOW, 0.35, 1);
    ground.line(from, to, BRICK_RADIUS + 0.5, INK, 0.5);
    const long = distance(from, to) + 2 * BRICK_RADIUS;
    const colour = COLOURS[left - 1] as Colour;
    put(BRICK, { at, colour: WHITE, angle, long, size: 0.8, tall: 0.85, glow: 0.4 });
    put(BRICK, { at, colour, angle, long: Math.max(long / 2, long - MORTAR), glow: 0.35 });
    const height = terrain.heightAt(at) + BRICK_HEIGHT;
    for (let pip = 0; pip < left && row.hits > 1; pip++) {
      const along = (pip - (left - 1) / 2) * Math.min(PIP_GAP, long / 4);
      const spot = towards(at, { x: Math.cos(angle), y: Math.sin(angle) }, along);
      put(BRICK, { at: spot, height, colour: WHITE, angle, long: 1.8, size: 0.36, tall: 0.08, glow: 0.5 });
    }
  }
};
