import { layoutOf } from "@oneball/shared/course/layout";
import { toVec } from "@oneball/shared/geometry/shapes";
import { INK, pairColour, WHITE } from "../colours.ts";
import { type Actor, between, ease, SHADOW, shadowOf } from "../play/frame-context.ts";
import type { Kit } from "./kit.ts";
import { signOf } from "./plates.ts";

/** A gate bears the colour and the sign of each plate that opens it, and a wire runs between them. */
export function createGates({ timber: { beam, post } }: Kit): Actor {
  const raised: number[] = [];
  return (frame) => {
    const { world, hole, ground, labels, project, time } = frame;
    for (const [index, gate] of layoutOf(hole).gates.entries()) {
      const [from, to] = [
        { x: gate.ax, y: gate.ay },
        { x: gate.bx, y: gate.by },
      ];
      const middle = between(from, to, 0.5);
      const plates = gate.plates.filter((plate) => hole.plates[plate]);
      const colour = pairColour(plates[0] ?? -1);
      const up = ease(frame, raised[index], +!world.gates[index], 24);
      raised[index] = up;

      for (const [nth, plate] of plates.entries()) {
        const start = toVec(hole.plates[plate]?.at ?? [0, 0]);
        const live = !!world.plates[plate];
        ground.dots(start, middle, 0.95, INK, 0.35, 3.6, live ? time * 4 : 0);
        ground.dots(start, middle, 0.7, live ? WHITE : pairColour(plate), 1, 3.6, live ? time * 4 : 0);
        const { x, y } = project(from, 7);
        labels.place(signOf(frame, plate), { x: x + (nth - (plates.length - 1) / 2) * 21, y: y - 8 }, 23);
      }
      ground.line(from, to, 1.2, INK, 0.16);
      ground.line(shadowOf(frame, from, 2.5 * up), shadowOf(frame, to, 2.5 * up), 2, SHADOW, 0.35 * up, 1);
      if (up > 0.05) beam(frame, from, to, [colour, WHITE], up * 1.25);
      for (const end of [from, to]) post(frame, end, colour, 1.4, 2);
    }
  };
}
