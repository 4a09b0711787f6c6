import { toVec } from "@oneball/shared/geometry/shapes";
import { direction } from "@oneball/shared/motion/exact";
import { TUNNEL_RADIUS } from "@oneball/shared/obstacles/tunnels";
import { blend, GOLD, INK, pairColour, WHITE } from "../colours.ts";
import { OWN, type Piece } from "../paint/lit-material.ts";
import { type DrawPart, towards } from "../play/frame-context.ts";
import { chevron } from "./chevron.ts";

const MOUTH: Piece = (builder) => {
  builder.lathe(
    [
      [1.3, 0, OWN],
      [1.24, 0.17, OWN],
      [1.1, 0.22, OWN],
      [1, 0, OWN],
    ],
    24,
  );
};

export const drawTunnel: DrawPart<"tunnels"> = (frame, tunnel, index) => {
  const { ground, labels, project, pixel, time, put } = frame;
  const [from, to] = [toVec(tunnel.from), toVec(tunnel.to)];
  const colour = pairColour(index + 1);
  const way = direction(tunnel.degrees);
  ground.dots(from, to, 0.65, colour, 0.85, 4, time);
  ground.disc(from, TUNNEL_RADIUS + 0.3, blend(colour, 0x0c1018, 0.68), 1);
  for (const radius of [3.8, 2.3])
    ground.arcs(from, radius, 0.9, colour, radius / 4, 0.5, 2, (time * 4) / radius);
  put(MOUTH, { at: from, size: TUNNEL_RADIUS, colour, glow: 0.4 });
  ground.disc(to, TUNNEL_RADIUS, WHITE, 0.9);
  ground.disc(to, TUNNEL_RADIUS - 0.7, blend(colour, INK, 0.15), 1);
  ground.arrow(towards(to, way, -2.6), towards(to, way, 3.4), 1, WHITE, 1);
  // A tunnel with a speed of its own shows it: a gold mark for each centimetre a tick.
  for (let mark = 0; mark < Math.round(tunnel.speed ?? 1); mark++)
    chevron(ground, towards(to, way, 8.5 + 3.5 * mark), way, 2.4, tunnel.speed ? GOLD : colour, 1);
  for (const end of [from, to]) {
    const { x, y } = project(end, 0);
    const number = labels.letter(`${(index % 24) + 1}`, colour);
    labels.place(number, { x, y: y - TUNNEL_RADIUS / pixel - 9 }, 20);
  }
};
