import { toVec } from "@oneball/shared/geometry/shapes";
import { direction } from "@oneball/shared/motion/exact";
import { INK, WHITE } from "../colours.ts";
import { type DrawPart, towards } from "../play/frame-context.ts";
import { chevron } from "./chevron.ts";

const DECK = 0x2f6fe0;
/** A mark takes its height from its ends, so these stay on the wedge by this many centimetres. */
const INSET = 0.05;
/** Centimetres of width for each column of chevrons. */
const COLUMN = 30;

/** The wedge is part of the green, so that shadows and paths lie on it. This paints its deck. */
export const drawJump: DrawPart<"jumps"> = ({ ground }, { at, degrees, length, width }) => {
  const way = direction(degrees);
  const foot = towards(toVec(at), way, INSET - length / 2);
  const lip = towards(toVec(at), way, length / 2 - INSET);
  ground.strip(foot, lip, width / 2, INK, 1);
  ground.strip(towards(foot, way, 0.6), lip, width / 2 - 0.6, DECK, 1);
  const [columns, rows] = [Math.ceil(width / COLUMN), Math.min(6, Math.max(1, Math.round(length / 11)))];
  const halfWidth = Math.min((0.3 * width) / columns, (0.7 * length) / rows);
  for (let column = 0; column < columns; column++) {
    const head = towards(lip, { x: -way.y, y: way.x }, width * ((column + 0.5) / columns - 0.5));
    for (let row = 0; row < rows; row++) {
      const tip = towards(head, way, -3 - ((length - 4) * row) / rows);
      chevron(ground, tip, way, halfWidth, WHITE, 1 - (0.6 * row) / rows);
    }
  }
};
