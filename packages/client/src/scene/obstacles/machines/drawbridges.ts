import { cornersOfLane, partOf, pointIn } from "@oneball/shared/geometry/lanes";
import { TURN } from "@oneball/shared/motion/exact";
import { RAISED_HEIGHT, spanOf } from "@oneball/shared/obstacles/drawbridges";
import { type Colour, WHITE } from "../../colours.ts";
import { type DrawPart, SHADOW } from "../../play/frame-context.ts";
import { post } from "../timber.ts";
import { drawWires } from "../wires.ts";
import { angleOf, BLOCK, drawArrow, drawDeck, fillLane, planksOf, WOOD } from "./parts.ts";

/** A deck between two towers. Dots mark where it comes down. */
export const drawDrawbridge: DrawPart<"drawbridges"> = (frame, drawbridge, index) => {
  const { world, terrain, ground, put } = frame;
  const lane = spanOf(drawbridge);
  const { length, width } = lane;
  const pitch = ((world.bridges[index]?.degrees ?? 0) * TURN) / 360;
  const [a, b, c, d] = cornersOfLane(lane);
  const hinge = pointIn(lane, length);
  const colour = drawWires(frame, drawbridge, lane.start, b, 16);

  const shown = length - Math.max(0, length - RAISED_HEIGHT) * Math.sin(pitch) ** 4;
  if (pitch === 0) {
    drawDeck(ground, lane);
    drawArrow(ground, pointIn(lane, length * 0.3), pointIn(lane, length * 0.7), 1.5, WHITE, 0.85);
  } else {
    fillLane(ground, lane, colour, 0.2);
    ground.dots(a, b, 0.7, WHITE, 0.9, 4);
    ground.dots(d, c, 0.7, WHITE, 0.9, 4);
    fillLane(ground, partOf(lane, length - shown * Math.cos(pitch) - 3, length), SHADOW, 0.35, 2);
  }

  const angle = angleOf(lane.way) + TURN / 2;
  const floor = terrain.heightAt(hinge) - 0.6;
  /** On the deck, this far out from the hinge. */
  const pose = (out: number, across: number) => ({
    at: pointIn(lane, length - out * Math.cos(pitch), across),
    height: floor + out * Math.sin(pitch),
    angle,
    pitch,
    glow: 0.4,
  });
  const { middles, breadth } = planksOf(length);
  for (const [nth, out] of pitch > 0 ? middles.entries() : []) {
    const [plank, long] = [WOOD[nth % 2] as Colour, (breadth * shown) / length];
    put(BLOCK, { ...pose((out * shown) / length, 0), colour: plank, long, size: width, tall: 0.8 });
  }
  for (const side of [-width / 2, width / 2])
    put(BLOCK, { ...pose(shown / 2, side), colour, long: shown, size: 1.8, tall: 1.3 });
  for (const side of [-1, 1]) {
    const tower = pointIn(lane, length - 3, side * (width / 2 + 3.5));
    post(frame, tower, WHITE, 1.7, 3);
    put(BLOCK, { at: tower, height: floor + 9.5, colour, angle, size: 6, tall: 2.5, glow: 0.35 });
  }
};
