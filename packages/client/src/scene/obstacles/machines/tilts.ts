import { type Lane, pointIn } from "@oneball/shared/geometry/lanes";
import { toVec } from "@oneball/shared/geometry/shapes";
import { clamp, direction, distance, length, type Vec } from "@oneball/shared/motion/exact";
import { type Plate, platesOf } from "@oneball/shared/obstacles/plates";
import { floorOf } from "@oneball/shared/obstacles/tilts";
import { INK, WHITE } from "../../colours.ts";
import { type DrawPart, type FrameContext, ORIGIN, SHADOW, towards } from "../../play/frame-context.ts";
import { drawWires } from "../wires.ts";
import { drawArrow, fillLane, outlineLane } from "./parts.ts";

/** Centimetres, and the most along a side. */
const TILE = 16;
const MOST_TILES = 12;
const COMPASS = [0, 90, 180, 270].map(direction);

/** The high side is lit and the low side shaded. Every other tile has an arrow that points downhill. */
function drawTiles({ ground }: FrameContext, floor: Lane, lean: Vec): void {
  const countOf = (side: number): number => clamp(Math.round(side / TILE), 2, MOST_TILES);
  const [rows, columns] = [countOf(floor.length), countOf(floor.width)];
  const [long, wide] = [floor.length / rows, floor.width / columns];
  const centre = pointIn(floor, floor.length / 2);
  const steepness = length(lean.x, lean.y);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const across = (column + 0.5) * wide - floor.width / 2;
      const at = pointIn(floor, (row + 0.5) * long, across);
      const low =
        ((at.x - centre.x) * lean.x + (at.y - centre.y) * lean.y) /
        distance(centre, pointIn(floor, 0, floor.width / 2));
      const isLight = (row + column) % 2 === 0;
      const light = (isLight ? 0.16 : -0.08) - 0.45 * low;
      const [from, to] = [towards(at, floor.way, 0.3 - long / 2), towards(at, floor.way, long / 2 - 0.3)];
      ground.strip(from, to, wide / 2 - 0.3, light > 0 ? WHITE : SHADOW, Math.abs(light));
      if (!isLight) continue;
      if (steepness < 0.2) ground.ring(at, 1.6, 0.6, INK, 0.35);
      else drawArrow(ground, towards(at, lean, -5.5), towards(at, lean, 5.5), 1.2 * steepness, WHITE, 0.9);
    }
  }
}

/** Four arrows say that this plate takes a direction. Those that the floor leans towards are lit. */
function drawJoystick({ over }: FrameContext, { at, radius }: Plate, lean: Vec): void {
  for (const way of COMPASS) {
    const lit = Math.max(0, way.x * lean.x + way.y * lean.y);
    const [from, to] = [towards(toVec(at), way, radius * 0.45), towards(toVec(at), way, radius * 0.85)];
    drawArrow(over, from, to, radius * (0.06 + 0.03 * lit), WHITE, 0.7 + 0.3 * lit);
  }
}

export const drawTilt: DrawPart<"tilts"> = (frame, tilt, index) => {
  const { world, hole, ground } = frame;
  const [floor, lean] = [floorOf(tilt), world.leans[index] ?? ORIGIN];
  const controls = platesOf(hole, tilt).flatMap((plate) => hole.plates[plate] ?? []);
  const control = toVec(controls[0]?.at ?? tilt.at);
  const sides = [
    floor.start,
    pointIn(floor, floor.length),
    ...[-0.5, 0.5].map((side) => pointIn(floor, floor.length / 2, side * floor.width)),
  ];
  const [nearest = control] = sides.sort((a, b) => distance(a, control) - distance(b, control));
  const colour = drawWires(frame, tilt, nearest);

  fillLane(ground, floor, colour, 0.3);
  drawTiles(frame, floor, lean);
  // The raised edges throw a shadow.
  outlineLane(ground, { ...floor, start: towards(floor.start, lean, -2.2) }, 1.4, SHADOW, 0.4);
  outlineLane(ground, floor, 1, colour, 1);
  for (const plate of controls) drawJoystick(frame, plate, lean);
};
