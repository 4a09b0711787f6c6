import { toVec } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";
import { platesOf, presses, type Wired } from "@oneball/shared/obstacles/plates";
import { type Colour, INK, pairColour, seatColour, WHITE } from "../colours.ts";
import type { FrameContext } from "../play/frame-context.ts";
import { signOf } from "./plates.ts";

/**
 * Joins a gate or a machine to its plates, each by a wire and by its sign. A live wire runs in the colour of
 * whoever stands on the plate. Returns the colour to paint the part in.
 */
export function drawWires(frame: FrameContext, wired: Wired, to: Vec, signsAt = to, lift = 7): Colour {
  const { world, hole, ground, labels, project, time } = frame;
  const indices = platesOf(hole, wired);
  for (const [nth, index] of indices.entries()) {
    const plate = hole.plates[index];
    if (!plate) continue;
    const holder = world.players.find((player) => presses(player, plate));
    const live = holder ? seatColour(holder.seat) : WHITE;
    const [colour, phase] = world.plates[index] ? [live, time * 4] : [pairColour(index), 0];
    const radius = world.plates[index] ? 1 : 0.7;
    ground.dots(toVec(plate.at), to, radius + 0.25, INK, 0.35, 3.6, phase);
    ground.dots(toVec(plate.at), to, radius, colour, 1, 3.6, phase);
    const { x, y } = project(signsAt, lift);
    labels.place(signOf(frame, index), { x: x + (nth - (indices.length - 1) / 2) * 21, y: y - 8 }, 23);
  }
  return pairColour(indices[0] ?? -1);
}
