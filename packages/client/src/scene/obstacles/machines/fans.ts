import { type Lane, pointIn } from "@oneball/shared/geometry/lanes";
import { clamp, TURN } from "@oneball/shared/motion/exact";
import { windOf } from "@oneball/shared/obstacles/fans";
import { type Colour, INK, WHITE } from "../../colours.ts";
import { OWN, type Piece } from "../../paint/lit-material.ts";
import { chance } from "../../paint/noise.ts";
import { type DrawPart, type FrameContext, SHADOW, shadowOf } from "../../play/frame-context.ts";
import { chevron } from "../chevron.ts";
import { drawWires } from "../wires.ts";
import { angleOf, BLOCK, fadeAtEnds, fillLane, STEEL } from "./parts.ts";

/** Centimetres: of lane for each set of blades, and between chevrons. */
const HEAD_GAP = 24;
const CHEVRON_GAP = 22;
/** It leans back by this angle, so that its blades show from above. */
const PITCH = 0.75;
/** The ball passes under it. */
const CLEARANCE = 4.5;
const BLADES = 4;

/** Chevrons say which way it would blow, and streaks that it does. `blown` is how far the air has come. */
function drawWind(
  { ground, over }: FrameContext,
  lane: Lane,
  colour: Colour,
  wind: number,
  blown: number,
): void {
  const { length, width, way } = lane;
  fillLane(ground, lane, colour, 0.16 + 0.2 * wind);
  for (const side of [-width / 2, width / 2]) {
    const [from, to] = [pointIn(lane, 0, side), pointIn(lane, length, side)];
    ground.dots(from, to, 0.85, INK, 0.35, 4);
    ground.dots(from, to, 0.6, colour, 1, 4);
  }
  const count = Math.max(1, Math.round(length / CHEVRON_GAP));
  const halfWidth = Math.min(width * 0.25, 8);
  for (let nth = 0; nth < count; nth++) {
    const share = ((nth + 0.5) / count + (blown * 0.4) / length) % 1;
    const along = halfWidth + (length - halfWidth) * share;
    chevron(ground, pointIn(lane, along + 0.7), way, halfWidth, INK, 0.4 * fadeAtEnds(share, 10));
    chevron(ground, pointIn(lane, along), way, halfWidth, wind > 0 ? WHITE : colour, fadeAtEnds(share, 10));
  }
  for (let nth = 0; wind > 0 && nth < Math.min(40, (length * width) / 200); nth++) {
    const share = (chance(nth, 0) + (blown * (0.8 + 0.4 * chance(nth, 1))) / length) % 1;
    const [along, across] = [(length - 12) * share, (chance(nth, 2) - 0.5) * width * 0.9];
    const [from, to] = [pointIn(lane, along, across), pointIn(lane, along + 12, across)];
    over.line(from, to, 0.4, WHITE, 0.8 * wind * fadeAtEnds(share));
  }
}

const HOUSING: Piece = (builder) =>
  builder.lathe(
    [
      [0, -0.25, STEEL],
      [1, -0.25, OWN],
      [1.12, -0.05, OWN],
      [1.12, 0.25, OWN],
      [0.96, 0.25, OWN],
      [0.96, -0.15, STEEL],
      [0.2, -0.15, STEEL],
      [0.2, 0.2, OWN],
      [0, 0.3, OWN],
    ],
    24,
  );

export const drawFan: DrawPart<"fans"> = (frame, fan, index, memory) => {
  const { world, terrain, ground, elapsed, calm, put } = frame;
  const [lane, wind] = [windOf(fan), world.winds[index] ?? 0];
  const air = (memory[0] ?? 0) + (calm ? 0 : elapsed * wind * 150);
  memory[0] = air;
  const heads = clamp(Math.round(fan.width / HEAD_GAP), 1, 6);
  const radius = Math.min(10, fan.width / heads / 2.3);
  const colour = drawWires(frame, fan, lane.start, pointIn(lane, 0, -fan.width / 2 - 5));
  drawWind(frame, lane, colour, wind, air);

  const angle = angleOf(lane.way);
  const blades = { pitch: PITCH, long: 0.6, size: radius * 0.45, tall: radius * 0.88 };
  for (let head = 0; head < heads; head++) {
    const across = ((head + 0.5) / heads - 0.5) * fan.width;
    const at = pointIn(lane, 0, across);
    const floor = terrain.heightAt(at);
    const height = floor + CLEARANCE + radius * Math.cos(PITCH);
    ground.disc(shadowOf(frame, at, radius), radius * 0.9, SHADOW, 0.25, 2);
    const stand = { at: pointIn(lane, -2, across), height: floor - 7, tall: height - floor + 5 };
    put(BLOCK, { ...stand, colour: STEEL, angle, size: 2 });
    put(HOUSING, { at, height, colour, angle, size: radius, pitch: PITCH - TURN / 4, glow: 0.35 });
    for (let blade = 0; blade < BLADES; blade++) {
      const roll = air / 9 + (blade * TURN) / BLADES + 0.5;
      put(BLOCK, { ...blades, at, height, angle, roll, colour: WHITE, glow: 0.5 });
    }
  }
};
