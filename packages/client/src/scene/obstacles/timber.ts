import { distance, type Vec } from "@oneball/shared/motion/exact";
import type { Colour } from "../colours.ts";
import { OWN, type Pieces } from "../paint/lit-material.ts";
import { UNIT_SWEEP } from "../paint/mesh-builder.ts";
import { between, type FrameContext } from "../play/frame-context.ts";
import { beamSide, bothSides } from "../scenery/rails.ts";

/** The parts that gates and windmills are made of. `raised` is 1 at a rail's height, and 0 when sunk flush. */
export interface Timber {
  /** In stripes of two colours, each of which follows the ground. */
  beam(frame: FrameContext, from: Vec, to: Vec, colours: [Colour, Colour], raised: number): void;
  post(frame: FrameContext, at: Vec, colour: Colour, size: number, tall: number): void;
}

export function createTimber(pieces: Pieces): Timber {
  const beam = pieces.define((builder) => {
    builder.sweep(bothSides(beamSide(OWN)), UNIT_SWEEP);
  });
  const post = pieces.define((builder) => builder.lathe([...beamSide(OWN), [0, 3.2, OWN]], 14));
  return {
    beam({ terrain }, from, to, colours, raised) {
      const span = distance(from, to);
      const stripes = Math.min(15, 1 + 2 * Math.round(span / 14));
      const angle = Math.atan2(to.y - from.y, to.x - from.x);
      for (let stripe = 0; stripe < stripes && span > 0; stripe++) {
        const at = between(from, to, (stripe + 0.5) / stripes);
        const colour = colours[stripe % 2] as Colour;
        beam({
          at,
          height: terrain.heightAt(at),
          colour,
          angle,
          long: span / stripes,
          tall: raised + 0.01,
          glow: 0.3,
        });
      }
    },
    post: ({ terrain }, at, colour, size, tall) =>
      post({ at, height: terrain.heightAt(at), colour, size, tall, glow: 0.3 }),
  };
}
