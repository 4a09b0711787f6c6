import { toVec } from "@oneball/shared/geometry/shapes";
import { FLIPPER_RADIUS, tipOf } from "@oneball/shared/obstacles/flippers";
import { INK, WHITE } from "../../colours.ts";
import { between, type DrawPart, SHADOW, shadowOf } from "../../play/frame-context.ts";
import { post } from "../timber.ts";
import { drawWires } from "../wires.ts";
import { angleOf, BLOCK, drawArrow } from "./parts.ts";

const HEIGHT = 4.2;
/** Between the lines that show its sweep. */
const SWEEP_DEGREES = 10;

/** A bat, with its sweep painted under it and an arrow for the way that it swings. */
export const drawFlipper: DrawPart<"flippers"> = (frame, flipper, index) => {
  const { world, ground, put } = frame;
  const { length, swingDegrees } = flipper;
  const swing = world.swings[index] ?? 0;
  const [pivot, tip] = [toVec(flipper.at), tipOf(flipper, swing)];
  const colour = drawWires(frame, flipper, pivot, pivot, 10);

  const count = Math.max(1, Math.round(Math.abs(swingDegrees) / SWEEP_DEGREES));
  for (let nth = 1; nth <= count; nth++) {
    const [last, next] = [tipOf(flipper, (nth - 1) / count), tipOf(flipper, nth / count)];
    const passed = nth / count <= swing;
    ground.line(between(pivot, next, 0.25), next, 1.1, passed ? WHITE : colour, 0.55, 0.6);
    ground.line(last, next, 0.85, INK, 0.45);
    ground.line(last, next, 0.5, colour, 1);
  }
  const inner = { ...flipper, length: length * 0.72 };
  drawArrow(ground, tipOf(inner, 0.2), tipOf(inner, 0.9), 1.4);

  ground.line(shadowOf(frame, pivot, 3), shadowOf(frame, tip, 3), FLIPPER_RADIUS + 0.5, SHADOW, 0.35, 1);
  const at = between(pivot, tip, 0.5);
  const angle = angleOf({ x: tip.x - pivot.x, y: tip.y - pivot.y });
  const bat = { at, angle, long: length, glow: 0.3 + 0.2 * swing };
  put(BLOCK, { ...bat, colour, size: 2 * FLIPPER_RADIUS, tall: HEIGHT - 0.8 });
  put(BLOCK, { ...bat, colour: WHITE, size: FLIPPER_RADIUS, tall: HEIGHT });
  post(frame, tip, colour, 1.35, 1.15);
  post(frame, pivot, colour, 1.9, 1.5);
  post(frame, pivot, WHITE, 0.9, 1.8);
};
