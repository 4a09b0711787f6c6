// The parts that gates, bars and windmills are made of.
import { distance, type Vec } from "@oneball/shared/motion/exact";
import type { Colour } from "../colours.ts";
import { OWN, type Piece } from "../paint/lit-material.ts";
import { UNIT_SWEEP } from "../paint/mesh-builder.ts";
import { between, type FrameContext } from "../play/frame-context.ts";
import { beamSide, bothSides } from "../scenery/rails.ts";

const BEAM: Piece = (builder) => builder.sweep(bothSides(beamSide(OWN)), UNIT_SWEEP);
const POST: Piece = (builder) => builder.lathe([...beamSide(OWN), [0, 3.2, OWN]], 14);

/** In stripes of two colours, each of which follows the ground. `raised` is 1 at a rail's height, and 0 when sunk flush. */
export function beam(
  { put }: FrameContext,
  from: Vec,
  to: Vec,
  colours: [Colour, Colour],
  raised: number,
): void {
  const span = distance(from, to);
  const stripes = Math.min(15, 1 + 2 * Math.round(span / 14));
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  for (let stripe = 0; stripe < stripes && span > 0; stripe++) {
    const at = between(from, to, (stripe + 0.5) / stripes);
    const colour = colours[stripe % 2] as Colour;
    put(BEAM, { at, colour, angle, long: span / stripes, tall: raised + 0.01, glow: 0.3 });
  }
}

export function post({ put }: FrameContext, at: Vec, colour: Colour, size: number, tall: number): void {
  put(POST, { at, colour, size, tall, glow: 0.3 });
}
