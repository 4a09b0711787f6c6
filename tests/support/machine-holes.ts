// One small hole for each machine. Each is played left to right, and has one plate, `p`.
import { type Hole, type HoleFile, holeFormat } from "@oneball/shared/course/format";
import type { Corner } from "@oneball/shared/geometry/shapes";

const box = (minX: number, minY: number, maxX: number, maxY: number): Corner[] => [
  [minX, minY],
  [maxX, minY],
  [maxX, maxY],
  [minX, maxY],
];
const plates = ["p"];

function holeWith(name: string, more: Partial<HoleFile>): Hole {
  const plain = { name, par: 4, tee: [20, 0], cup: [250, 0], outline: box(0, -45, 280, 45) };
  return holeFormat.parse({ ...plain, plates: [{ id: "p", at: [60, -65] }], ...more });
}

export const MACHINE_HOLES = {
  flipper: holeWith("Flipper", {
    cup: [150, 130],
    outline: [
      [0, -45],
      [190, -45],
      [190, 160],
      [110, 160],
      [110, 45],
      [0, 45],
    ],
    flippers: [{ at: [180, -15], degrees: 200, length: 50, swingDegrees: -50, plates }],
  }),
  fan: holeWith("Fan", { fans: [{ at: [90, 0], degrees: 0, plates }] }),
  drawbridge: holeWith("Drawbridge", {
    surfaces: [{ kind: "water", shape: box(70, -50, 130, 50) }],
    drawbridges: [{ from: [68, 0], to: [132, 0], plates }],
  }),
  ferry: holeWith("Ferry", {
    surfaces: [{ kind: "water", shape: box(70, -50, 170, 50) }],
    ferries: [{ from: [84, 0], to: [156, 0], plates }],
  }),
  tilt: holeWith("Tilt", {
    plates: [{ id: "p", at: [100, -75], radius: 20 }],
    tilts: [{ at: [150, 0], plates }],
  }),
  magnet: holeWith("Magnet", { magnets: [{ at: [150, 0], radius: 40, plates }] }),
};
