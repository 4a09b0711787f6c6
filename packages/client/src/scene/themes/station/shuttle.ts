import { WHITE } from "../../colours.ts";
import { OWN, type Piece } from "../../paint/lit-material.ts";
import { globe, type Rim } from "../../paint/mesh-builder.ts";
import { createModeller } from "../../paint/solids.ts";
import type { FrameContext } from "../../play/frame-context.ts";
import { type Circuit, placeOn } from "../../scenery/circuit.ts";
import { DARK_HULL, GLOW, HULL, TRIM } from "./modules.ts";

/** Centimetres a second. */
const SPEED = 42;
/** Above the ledge, which clears every module. */
const ALTITUDE = 11;

const WINGS = [
  [9, 0],
  [-9, 12],
  [-12, 12],
  [-12, -12],
  [-9, -12],
];
const RIBS = [
  [16, 0],
  [9, 3],
  [-11, 3.6],
  [-11, -3.6],
  [9, -3],
  [16, 0],
];

const SHUTTLE: Piece = (builder) => {
  const { prism, box, lathe } = createModeller(builder);
  prism(WINGS, [[0, 0.6, HULL]]);
  for (const side of [-1, 1]) {
    box(-9.5, 12 * side, 7, 1.8, 0, 2.6, OWN);
    box(-11.8, 2.2 * side, 5.5, 3, 0.6, 3.6, DARK_HULL);
  }
  const body: Rim[] = [
    [1, 0, DARK_HULL],
    [1, 2.4, WHITE],
    [0.6, 4.2, WHITE],
    [0, 4.8, WHITE],
  ];
  builder.sweep(
    body,
    RIBS.map(([x = 0, y = 0]) => ({ x: x * 0.8, y: 0, outX: x * 0.2, outY: y, floor: 0 })),
  );
  lathe(globe(2.1, 3.8, GLOW, 4, 0.7), 7.5);
  box(-9, 0, 6, 1, 4, 9, OWN);
};

/** A shuttle that flies round the deck. */
export function drawShuttle({ terrain, over, time, put }: FrameContext, orbit: Circuit): void {
  const height = terrain.lawn + ALTITUDE;
  const along = orbit.points.length * orbit.step * 0.68 + time * SPEED;
  put(SHUTTLE, { ...placeOn(orbit, along, 26), height, colour: TRIM, glow: 0.3 });
  for (let puff = 0; puff < 8; puff++) {
    const { at } = placeOn(orbit, along - 16 - puff * 3.4, 26);
    const flicker = 0.85 + 0.15 * Math.sin(time * 22 - puff);
    over.spark(at, height + 2, 3 - puff * 0.3, puff < 2 ? WHITE : GLOW, flicker * (0.7 - puff * 0.08), 2);
  }
}
