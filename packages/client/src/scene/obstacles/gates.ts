import { toVec } from "@oneball/shared/geometry/shapes";
import { platesOf } from "@oneball/shared/obstacles/plates";
import { INK, WHITE } from "../colours.ts";
import { type Actor, between, ease, SHADOW, shadowOf } from "../play/frame-context.ts";
import type { Kit } from "./kit.ts";
import { drawWires } from "./wires.ts";

/** A gate bears the colour and the sign of each plate that opens it, and a wire runs between them. */
export function createGates({ timber: { beam, post } }: Kit): Actor {
  const raised: number[] = [];
  return (frame) => {
    const { world, hole, ground } = frame;
    for (const [index, gate] of hole.gates.entries()) {
      const [from, to] = [toVec(gate.from), toVec(gate.to)];
      const colour = drawWires(frame, platesOf(hole, gate), between(from, to, 0.5), from);
      const up = ease(frame, raised[index], +!world.gates[index], 24);
      raised[index] = up;

      ground.line(from, to, 1.2, INK, 0.16);
      ground.line(shadowOf(frame, from, 2.5 * up), shadowOf(frame, to, 2.5 * up), 2, SHADOW, 0.35 * up, 1);
      if (up > 0.05) beam(frame, from, to, [colour, WHITE], up * 1.25);
      for (const end of [from, to]) post(frame, end, colour, 1.4, 2);
    }
  };
}
