import type { Vec } from "@oneball/shared/motion/exact";
import { CORAL, pairColour, WHITE } from "../../colours.ts";
import { OWN, type Piece } from "../../paint/lit-material.ts";
import type { Rim } from "../../paint/mesh-builder.ts";
import type { FrameContext } from "../../play/frame-context.ts";

const BOAT: Piece = (builder) => {
  const hull: Rim[] = [
    [0.7, 0, OWN],
    [1, 1.8, OWN],
    [1, 2.3, WHITE],
    [0.8, 2.3, WHITE],
    [0.8, 2, 0xd9a066],
    [0, 2, 0xd9a066],
  ];
  const ribs = [
    [8, 0],
    [4, 2.7],
    [-2, 3.3],
    [-6, 2.5],
    [-6, -2.5],
    [-2, -3.3],
    [4, -2.7],
    [8, 0],
  ];
  builder.sweep(
    hull,
    ribs.map(([x = 0, y = 0]) => ({ x: x * 0.85, y: 0, outX: x * 0.15, outY: y, floor: 0 })),
  );
  builder.lathe(
    [
      [0.3, 2, 0x8a5a3c],
      [0.25, 17, 0x8a5a3c],
    ],
    5,
    { x: 1.5, y: 0 },
  );
  for (const [clew, colour] of [
    [-7.5, WHITE],
    [5.5, CORAL],
  ] as const) {
    const edges = [
      [0, 0],
      [clew, 2.2],
      [0, 0.3],
    ].map(([outX = 0, outY = 0]) => ({ x: 1.5, y: 0, outX, outY, floor: 0 }));
    const sail: Rim[] = [
      [1, 3.6, colour, 0.5],
      [0.65, 10, colour, 0.5],
      [0, 16.5, colour, 0.5],
    ];
    builder.sweep(sail, edges);
    builder.sweep(sail, edges.toReversed());
  }
};

const LANTERN: Piece = (builder) => {
  builder.lathe(
    [
      [3, 0, 0x3a2c50],
      [3, 0.6, 0x3a2c50],
      [2, 0.6, 0xff8a3c, 0.7],
      [2.3, 4, 0xffe2a0, 0.9],
      [0, 3, WHITE, 1],
    ],
    6,
  );
};

/** Boats that circle their moorings by day, and paper lanterns adrift at dusk. */
export function drawBoats({ terrain, palette, over, time, calm, put }: FrameContext, moorings: Vec[]): void {
  for (const [index, { x, y }] of moorings.entries()) {
    const angle = index * 2.4 + time * 0.06;
    const at: Vec = { x: x + 9 * Math.sin(angle), y: y - 9 * Math.cos(angle) };
    const height = terrain.sea + (calm ? 0 : 0.35 * Math.sin(time * 1.6 + index));
    if (palette.night) {
      put(LANTERN, { at, height, angle, colour: WHITE });
      over.spark(at, height + 2, 4, palette.tints.lamplight, 0.3, 6);
    } else if (index < 3) put(BOAT, { at, height, angle, colour: pairColour(index * 2), glow: 0.1 });
  }
}
