import type { Vec } from "@oneball/shared/motion/exact";
import { WHITE } from "../../colours.ts";
import { beam, sheet } from "../../paint/beam.ts";
import { OWN, type Pieces } from "../../paint/lit-material.ts";
import { globe, type MeshBuilder, type Rim } from "../../paint/mesh-builder.ts";
import type { FrameContext } from "../../play/frame-context.ts";
import { type Circuit, placeOn } from "../../scenery/circuit.ts";
import { DARK_HULL, GLOW, HULL, TRIM } from "./modules.ts";

/** Centimetres a second. */
const SPEED = 42;
/** Above the ledge, which clears every module. */
const ALTITUDE = 11;

const at = (x: number, y = 0): Vec => ({ x, y });

function buildShuttle(builder: MeshBuilder): void {
  sheet(builder, [at(9), at(-9, 12), at(-12, 12), at(-11, -0), at(-12, -12), at(-9, -12)], 0.6, HULL);
  for (const side of [-1, 1]) {
    beam(builder, [at(-13, 12 * side), at(-6, 12 * side)], 0.9, [0, 2.6], OWN);
    beam(builder, [at(-14.5, 2.2 * side), at(-9, 2.2 * side)], 1.5, [0.6, 3.6], DARK_HULL);
  }
  const body: Rim[] = [
    [1, 0, DARK_HULL],
    [1, 2.4, WHITE],
    [0.6, 4.2, WHITE],
    [0, 4.8, WHITE],
  ];
  const ribs = [at(16), at(9, 3), at(-11, 3.6), at(-11, -3.6), at(9, -3), at(16)];
  builder.sweep(
    body,
    ribs.map(({ x, y }) => ({ x: x * 0.8, y: 0, outX: x * 0.2, outY: y, floor: 0 })),
  );
  builder.lathe(
    globe(2.1, 3.8, () => GLOW, 4, 0.7),
    at(7.5),
    0,
    8,
  );
  beam(builder, [at(-12), at(-6)], 0.5, [4, 9], OWN);
}

/** A shuttle that flies round the deck. */
export function createShuttle(pieces: Pieces): (frame: FrameContext, orbit: Circuit) => void {
  const shuttle = pieces.define(buildShuttle);
  return ({ terrain, over, time }, orbit) => {
    const height = terrain.lawn + ALTITUDE;
    const along = orbit.points.length * orbit.step * 0.68 + time * SPEED;
    shuttle({ ...placeOn(orbit, along, 26), height, colour: TRIM, glow: 0.3 });
    for (let puff = 0; puff < 8; puff++) {
      const { at } = placeOn(orbit, along - 16 - puff * 3.4, 26);
      const flicker = 0.85 + 0.15 * Math.sin(time * 22 - puff);
      over.spark(at, height + 2, 3 - puff * 0.3, puff < 2 ? WHITE : GLOW, flicker * (0.7 - puff * 0.08), 2);
    }
  };
}
