import { layoutOf } from "@oneball/shared/course/layout";
import { toVec } from "@oneball/shared/course/shapes";
import { presses } from "@oneball/shared/match/gates";
import { blend, INK, pairColour, WHITE } from "../themes.ts";
import { type Actor, between, ease, SHADOW, type Shot, shadowOf } from "./shot.ts";
import type { Timber } from "./timber.ts";

function letterOf(plate: number): string {
  return String.fromCharCode(65 + (plate % 24));
}

/** A socket for each puck that it needs, and a rim that runs down while the plate lingers. */
function drawPlates(shot: Shot): void {
  const { world, hole, ground, labels, project } = shot;
  for (const [index, plate] of hole.plates.entries()) {
    const { radius, pucks, holdTicks } = plate;
    const at = toVec(plate.at);
    const colour = pairColour(index);
    const left = (world.plates[index] ?? 0) / (holdTicks + 1);
    const pressing = world.players.filter((player) => presses(player, plate)).length;
    if (left) ground.disc(at, radius + 2, colour, 0.55, 3);
    ground.disc(at, radius + 0.5, INK, 0.85);
    ground.disc(at, radius - 1.7, blend(colour, left ? WHITE : INK, left ? 0.35 : 0.12), 1);
    ground.arcs(at, radius - 0.6, 1.2, colour, 0.8, holdTicks ? 0.7 : 1, 12);
    if (left) ground.arcs(at, radius - 0.6, 1.5, WHITE, 1, left);
    const size = radius * (pucks > 1 ? 0.3 : 0.42);
    for (let socket = 0; socket < pucks; socket++) {
      const centre = { x: at.x + (socket - (pucks - 1) / 2) * size * 2.4, y: at.y };
      ground.disc(centre, size, socket < pressing ? WHITE : INK, socket < pressing ? 1 : 0.3);
      ground.arcs(centre, size, 0.7, WHITE, 1, 0.65, 8);
    }
    const { x, y } = project(at, 0);
    const text = letterOf(index) + (pucks > 1 ? ` ×${pucks}` : "");
    labels.place(labels.letter(text, colour), { x, y: y + (radius * 0.85) / shot.pixel + 4 }, 21);
  }
}

/** A gate bears the colour and the letter of each plate that opens it, and a wire runs between them. */
export function createGates({ beam, post }: Timber): Actor {
  const raised: number[] = [];
  return (shot) => {
    const { world, hole, ground, labels, project, time } = shot;
    for (const [index, gate] of layoutOf(hole).gates.entries()) {
      const [from, to] = [
        { x: gate.ax, y: gate.ay },
        { x: gate.bx, y: gate.by },
      ];
      const middle = between(from, to, 0.5);
      const plates = gate.plates.filter((plate) => hole.plates[plate]);
      const colour = pairColour(plates[0] ?? -1);
      const up = ease(shot, raised[index], +!world.gates[index], 24);
      raised[index] = up;

      for (const [nth, plate] of plates.entries()) {
        const start = toVec(hole.plates[plate]?.at ?? [0, 0]);
        const live = !!world.plates[plate];
        ground.dots(start, middle, 0.95, INK, 0.35, 3.6, live ? time * 4 : 0);
        ground.dots(start, middle, 0.7, live ? WHITE : pairColour(plate), 1, 3.6, live ? time * 4 : 0);
        const { x, y } = project(from, 7);
        labels.place(
          labels.letter(letterOf(plate), pairColour(plate)),
          { x: x + (nth - (plates.length - 1) / 2) * 19, y: y - 8 },
          21,
        );
      }
      ground.line(from, to, 1.7, INK, 0.3);
      ground.line(shadowOf(shot, from, 2.5 * up), shadowOf(shot, to, 2.5 * up), 2, SHADOW, 0.35 * up, 1);
      if (up > 0.05) beam(shot, from, to, [colour, WHITE], up * 1.25);
      for (const end of [from, to]) post(shot, end, colour, 1.4, 2);
    }
    drawPlates(shot);
  };
}
