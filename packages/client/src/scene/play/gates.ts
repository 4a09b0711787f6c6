import { layoutOf } from "@oneball/shared/course/layout";
import { toVec } from "@oneball/shared/geometry/shapes";
import { presses } from "@oneball/shared/obstacles/plates";
import type { Label } from "../paint/labels.ts";
import { OWN, type Pieces } from "../paint/lit-material.ts";
import { blend, INK, pairColour, WHITE } from "../themes.ts";
import { type Actor, between, ease, type FrameContext, ORIGIN, SHADOW, shadowOf } from "./frame-context.ts";
import type { Timber } from "./timber.ts";

/** Letters are for players and numbers for tunnels. */
const SIGNS = ["▲", "■", "★", "◆", "●", "✚", "▼"];

function signOf({ labels }: FrameContext, plate: number, pucks = 1): Label {
  return labels.letter(SIGNS[plate % SIGNS.length] + (pucks > 1 ? ` ×${pucks}` : ""), pairColour(plate));
}

/** A button with a lamp for each puck that it needs, and a rim that runs down while the plate lingers. */
export function createPlates(pieces: Pieces): Actor {
  const button = pieces.define((builder) => {
    builder.lathe(
      [
        [1, 0, OWN],
        [1, 1.1, OWN],
        [0.94, 1.6, OWN],
        [0.88, 1.6, OWN],
        [0, 1.7, OWN],
      ],
      ORIGIN,
      0,
      32,
    );
  });
  const raised: number[] = [];

  return (frame) => {
    const { world, hole, terrain, ground, labels, project } = frame;
    for (const [index, plate] of hole.plates.entries()) {
      const { radius, pucks, holdTicks } = plate;
      const at = toVec(plate.at);
      const colour = pairColour(index);
      const left = (world.plates[index] ?? 0) / (holdTicks + 1);
      const up = ease(frame, raised[index], +!left, 25);
      raised[index] = up;
      if (left) ground.disc(at, radius + 2, colour, 0.6, 3);
      ground.disc(at, radius + 0.9, WHITE, 0.95);
      ground.disc(at, radius + 0.2, INK, 1);
      if (holdTicks) ground.arcs(at, radius - 0.9, 1.2, WHITE, 0.3, 0.7, 12);
      if (left) ground.arcs(at, radius - 0.9, 1.6, WHITE, 1, left);

      const [height, size, tall] = [terrain.heightAt(at), radius - 2.1, 0.15 + 0.85 * up];
      button({ at, height, size, tall, colour, glow: left ? 0.7 : 0.4 });
      const pressing = world.players.filter((player) => presses(player, plate)).length;
      const lamp = size * (pucks > 1 ? 0.33 : 0.45);
      for (let nth = 0; nth < pucks; nth++) {
        const centre = { x: at.x + (nth - (pucks - 1) / 2) * lamp * 2.4, y: at.y };
        const tint = nth < pressing ? WHITE : blend(colour, INK, 0.45);
        button({ at: centre, height: height + 1.6 * tall, size: lamp, tall: 0.15, colour: tint, glow: 0.5 });
      }
      const { x, y, pixel } = project(at, 0);
      labels.place(signOf(frame, index, pucks), { x, y: y + (radius * 0.8) / pixel + 2 }, 23);
    }
  };
}

/** A gate bears the colour and the sign of each plate that opens it, and a wire runs between them. */
export function createGates({ beam, post }: Timber): Actor {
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
