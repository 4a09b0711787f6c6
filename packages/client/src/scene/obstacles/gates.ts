import { toVec } from "@oneball/shared/geometry/shapes";
import { INK, WHITE } from "../colours.ts";
import { between, type DrawPart, ease, SHADOW, shadowOf } from "../play/frame-context.ts";
import { beam, post } from "./timber.ts";
import { drawWires } from "./wires.ts";

/** A gate bears the colour and the sign of each plate that opens it, and a wire runs between them. */
export const drawGate: DrawPart<"gates"> = (frame, gate, index, memory) => {
  const { world, ground } = frame;
  const [from, to] = [toVec(gate.from), toVec(gate.to)];
  const colour = drawWires(frame, gate, between(from, to, 0.5), from);
  const up = ease(frame, memory, 0, +!world.gates[index], 24);

  ground.line(from, to, 1.2, INK, 0.16);
  ground.line(shadowOf(frame, from, 2.5 * up), shadowOf(frame, to, 2.5 * up), 2, SHADOW, 0.35 * up, 1);
  if (up > 0.05) beam(frame, from, to, [colour, WHITE], up * 1.25);
  for (const end of [from, to]) post(frame, end, colour, 1.4, 2);
};
