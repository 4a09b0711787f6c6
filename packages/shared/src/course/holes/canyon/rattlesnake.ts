import type { HoleFile } from "../../format.ts";
import { lane } from "../winding.ts";
import { CANYON_TEXT } from "./text.ts";

const BODY = lane([-168, 70], -40, 36, [
  [-55, 70],
  58,
  [190, 42],
  62,
  [-190, 42],
  62,
  [190, 42],
  50,
  [-150, 46],
  10,
]);
const END = BODY.length;

/** The first relay. Each boost runs out just short of the next, so each needs a push. */
export const RATTLESNAKE: HoleFile = {
  ...CANYON_TEXT.rattlesnake,

  par: 6,
  teamPars: [
    { players: 2, par: 5 },
    { players: 4, par: 3 },
    { players: 8, par: 2 },
  ],
  tee: BODY.point(8),
  cup: BODY.point(END + 46),
  outline: [
    ...BODY.left(),
    [...BODY.point(END + 16, -42), 0.22],
    [...BODY.point(END + 84, -16), 0.5],
    [...BODY.point(END + 84, 16), 0.22],
    BODY.point(END + 16, 42),
    ...BODY.right(0.5),
    [...BODY.point(-22, 14), 0.5],
    [...BODY.point(-40, 10), 1.4],
    [...BODY.point(-40, -10), 0.5],
    [...BODY.point(-22, -14), 0.5],
  ],
  boosts: [165, 345, 525, 705].map((along, nth) => ({
    ...BODY.place(along),
    width: 30,
    push: 0.2 + nth / 20,
  })),
  bumpers: [-22, 22].map((aside) => ({ at: BODY.point(END + 26, aside), radius: 5 })),
  surfaces: [
    {
      kind: "sand",
      shape: [[...BODY.point(-10, -22)], BODY.point(-10, 22), BODY.point(-60, 22), BODY.point(-60, -22)],
    },
  ],
};
