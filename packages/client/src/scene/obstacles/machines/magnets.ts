import { toVec } from "@oneball/shared/geometry/shapes";
import { direction, distance, type Vec } from "@oneball/shared/motion/exact";
import { MAGNET_CORE } from "@oneball/shared/obstacles/magnets";
import { CORAL, INK, WHITE } from "../../colours.ts";
import type { Marks } from "../../paint/marks.ts";
import { type DrawPart, towards } from "../../play/frame-context.ts";
import { drawWires } from "../wires.ts";
import { drawArrow, fadeAtEnds } from "./parts.ts";

const SPOKES = Array.from({ length: 8 }, (_, index) => direction(22.5 + index * 45));
const RINGS = 3;
/** The radius of the disc that the horseshoe is set in, in centimetres. */
const DISC = 2 * MAGNET_CORE;

/** It lies flush with the green, since the ball rolls over it. */
function drawHorseshoe(ground: Marks, { x, y }: Vec): void {
  const bend = 5;
  ground.arcs({ x, y: y + 1 }, bend, 4, CORAL, 1, 0.5, 1, 0.75);
  for (const side of [x - bend, x + bend]) {
    ground.strip({ x: side, y: y + 2.5 }, { x: side, y: y - 6 }, 2, CORAL, 1);
    ground.strip({ x: side, y: y - 3.6 }, { x: side, y: y - 7.4 }, 2, WHITE, 1);
  }
}

/** Arrows point in from the edge of its reach. While it runs, rings close on it and a line ties it to the ball. */
export const drawMagnet: DrawPart<"magnets"> = (frame, magnet, index) => {
  const { world, ground, time } = frame;
  const { radius } = magnet;
  const [centre, charge] = [toVec(magnet.at), world.charges[index] ?? 0];
  const colour = drawWires(frame, magnet, centre, { x: centre.x - DISC, y: centre.y - DISC }, 0);
  ground.disc(centre, radius, colour, 0.14 + 0.2 * charge);
  ground.arcs(centre, radius, 1.6, INK, 0.35, 0.6, Math.round(radius / 1.5));
  ground.arcs(centre, radius, 1, colour, 1, 0.6, Math.round(radius / 1.5));
  for (const way of radius > DISC + 12 ? SPOKES : [])
    drawArrow(
      ground,
      towards(centre, way, radius - 2),
      towards(centre, way, radius - 11),
      1.1,
      charge > 0 ? WHITE : colour,
    );
  for (let ring = 0; charge > 0 && ring < RINGS; ring++) {
    const share = (ring / RINGS + time * 1.5) % 1;
    ground.ring(centre, radius + (DISC - radius) * share, 0.9, WHITE, 0.8 * charge * fadeAtEnds(share));
  }
  ground.disc(centre, DISC + 1, WHITE, charge, 3);
  ground.disc(centre, DISC, colour, 1);
  ground.disc(centre, DISC - 1.3, INK, 1);
  drawHorseshoe(ground, centre);
  if (charge > 0 && world.phase === "rolling" && distance(centre, world.ball) < radius)
    ground.dots(world.ball, centre, 0.8, WHITE, charge, 2.5, time * 8);
};
