import { cornersOfLane, type Lane, pointIn } from "@oneball/shared/geometry/lanes";
import type { Vec } from "@oneball/shared/motion/exact";
import { type Colour, INK, WHITE } from "../../colours.ts";
import { OWN, type Piece } from "../../paint/lit-material.ts";
import type { Marks } from "../../paint/marks.ts";

export const WOOD = [0xd9a066, 0xc68a4f] as const;
export const DARK_WOOD = 0x6b4423;
export const STEEL = 0x46566b;
/** Centimetres. */
const PLANK = 6;

export const angleOf = ({ x, y }: Vec): number => Math.atan2(y, x);

/** A cube with sides of 1, standing on its place. */
export const BLOCK: Piece = (builder) => {
  const corner = Math.SQRT1_2;
  builder.lathe(
    [
      [0, 0, OWN],
      [corner, 0, OWN],
      [corner, 0, OWN],
      [corner, 1, OWN],
      [corner, 1, OWN],
      [0, 1, OWN],
    ],
    4,
  );
};

export function fillLane(marks: Marks, lane: Lane, colour: Colour, alpha: number, blur = 0): void {
  marks.strip(lane.start, pointIn(lane, lane.length), lane.width / 2, colour, alpha, blur);
}

export function outlineLane(marks: Marks, lane: Lane, radius: number, colour: Colour, alpha: number): void {
  const corners = cornersOfLane(lane);
  for (const [index, corner] of corners.entries())
    marks.line(corner, corners[(index + 1) % 4] as Vec, radius, colour, alpha);
}

/** Where the middle of each plank is, along a deck of this length, and how broad they are. */
export function planksOf(length: number): { middles: number[]; breadth: number } {
  const count = Math.max(1, Math.round(length / PLANK));
  const middles = Array.from({ length: count }, (_, nth) => ((nth + 0.5) * length) / count);
  return { middles, breadth: length / count - 0.5 };
}

/** A level deck is drawn flat on the ground, so that the ball's path and shadow show on it. */
export function drawDeck(ground: Marks, lane: Lane): void {
  fillLane(ground, lane, DARK_WOOD, 1);
  const { middles, breadth } = planksOf(lane.length);
  for (const [nth, along] of middles.entries()) {
    const [left, right] = [
      pointIn(lane, along, 0.5 - lane.width / 2),
      pointIn(lane, along, lane.width / 2 - 0.5),
    ];
    ground.strip(left, right, breadth / 2, WOOD[nth % 2] as Colour, 1);
  }
}

/** It has a dark edge, so that it shows on ground of any colour. */
export function drawArrow(marks: Marks, from: Vec, to: Vec, radius: number, colour = WHITE, alpha = 1): void {
  marks.arrow(from, to, radius, INK, 0.55 * alpha, 0.45);
  marks.arrow(from, to, radius, colour, alpha);
}

/** From 0 up to 1 and down again, as a share goes from 0 to 1: for what appears at one end and leaves at the other. */
export function fadeAtEnds(share: number, steepness = 5): number {
  return Math.min(1, steepness * Math.min(share, 1 - share));
}
