import type { HoleFile } from "../../format.ts";
import { box, rounded, sidesOf } from "../lanes.ts";
import { WORKSHOP_TEXT } from "./text.ts";

const [out, back] = sidesOf(
  [
    [-110, 110],
    [50, 110, 39],
    [50, 30, 39],
    [-80, 30, 39],
    [-80, -50, 39],
    [70, -50],
  ],
  44,
);

/** The finale: out of the box, through two loops of the spring, and a leap to the nose. */
export const JACK_IN_THE_BOX: HoleFile = {
  ...WORKSHOP_TEXT.jackInTheBox,
  par: 8,
  teamPars: [
    { players: 2, par: 5 },
    { players: 4, par: 2 },
  ],
  tee: [-186, 132],
  cup: [150, -62],
  outline: rounded([
    [-210, 52, 6],
    [-110, 52, 6],
    ...out,
    [84, -84, 10],
    [92, -112],
    [66, -160, 4],
    [124, -126],
    [148, -184, 4],
    [172, -126],
    [230, -160, 4],
    [204, -112],
    [222, -50, 60],
    [176, 6, 50],
    [100, 0, 40],
    [84, -28],
    ...back,
    [-110, 156, 6],
    [-210, 156, 6],
  ]),
  bricks: [{ from: [-110, 90], to: [-110, 130], count: 3 }],
  loops: [
    { at: [-20, 110], degrees: 0, speed: 1.6, width: 44 },
    { at: [-20, 30], degrees: 180, speed: 1.6, width: 44 },
  ],
  jumps: [{ at: [42, -50], degrees: 0, width: 44 }],
  gaps: [{ shape: box(57, -76, 82, -24) }],
  bumpers: [
    { at: [126, -92], radius: 7 },
    { at: [174, -92], radius: 7 },
  ],
  surfaces: [
    {
      kind: "sand",
      shape: [
        [116, -36, -0.2],
        [186, -36, 0.6],
      ],
    },
  ],
  plates: [
    { id: "box", at: [-170, 16], radius: 19 },
    { id: "one", at: [-76, 152], radius: 12 },
    { id: "two", at: [98, 70], radius: 12 },
    { id: "three", at: [-76, -94], radius: 12 },
  ],
  tilts: [{ at: [-162, 104], length: 88, width: 96, plates: ["box"] }],
  fans: [
    { at: [-104, 110], degrees: 0, length: 64, width: 40, push: 0.08, plates: ["one"] },
    { at: [62, 30], degrees: 180, length: 62, width: 40, push: 0.08, plates: ["two"] },
    { at: [-84, -50], degrees: 0, length: 110, width: 40, push: 0.08, plates: ["three"] },
  ],
};
