import { toVec } from "@oneball/shared/geometry/shapes";
import { presses } from "@oneball/shared/obstacles/plates";
import { blend, INK, pairColour, WHITE } from "../colours.ts";
import type { Label } from "../paint/labels.ts";
import { OWN, type Piece } from "../paint/lit-material.ts";
import { type DrawPart, ease, type FrameContext } from "../play/frame-context.ts";

/** Letters are for players and numbers for tunnels. */
const SIGNS = ["▲", "■", "★", "◆", "●", "✚", "▼"];

export function signOf({ labels }: FrameContext, plate: number, pucks = 1): Label {
  return labels.letter(SIGNS[plate % SIGNS.length] + (pucks > 1 ? ` ×${pucks}` : ""), pairColour(plate));
}

const BUTTON: Piece = (builder) => {
  builder.lathe(
    [
      [1, 0, OWN],
      [1, 1.1, OWN],
      [0.94, 1.6, OWN],
      [0.88, 1.6, OWN],
      [0, 1.7, OWN],
    ],
    32,
  );
};

/** A button with a lamp for each puck that it needs, and a rim that runs down while the plate lingers. */
export const drawPlate: DrawPart<"plates"> = (frame, plate, index, memory) => {
  const { world, terrain, ground, labels, project, put } = frame;
  const { radius, pucks, holdTicks } = plate;
  const at = toVec(plate.at);
  const colour = pairColour(index);
  const left = (world.plates[index] ?? 0) / (holdTicks + 1);
  const up = ease(frame, memory, 0, +!left, 25);
  if (left) ground.disc(at, radius + 2, colour, 0.6, 3);
  ground.disc(at, radius + 0.9, WHITE, 0.95);
  ground.disc(at, radius + 0.2, INK, 1);
  if (holdTicks) ground.arcs(at, radius - 0.9, 1.2, WHITE, 0.3, 0.7, 12);
  if (left) ground.arcs(at, radius - 0.9, 1.6, WHITE, 1, left);

  const [height, size, tall] = [terrain.heightAt(at), radius - 2.1, 0.15 + 0.85 * up];
  put(BUTTON, { at, height, size, tall, colour, glow: left ? 0.7 : 0.4 });
  const pressing = world.players.filter((player) => presses(player, plate)).length;
  const lamp = size * (pucks > 1 ? 0.33 : 0.45);
  for (let nth = 0; nth < pucks; nth++) {
    const centre = { x: at.x + (nth - (pucks - 1) / 2) * lamp * 2.4, y: at.y };
    const tint = nth < pressing ? WHITE : blend(colour, INK, 0.45);
    put(BUTTON, { at: centre, height: height + 1.6 * tall, size: lamp, tall: 0.15, colour: tint, glow: 0.5 });
  }
  const { x, y, pixel } = project(at, 0);
  labels.place(signOf(frame, index, pucks), { x, y: y + (radius * 0.8) / pixel + 2 }, 23);
};
