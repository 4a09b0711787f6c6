import type { HoleFile } from "../../format.ts";
import { rounded, sidesOf } from "../lanes.ts";
import { WORKSHOP_TEXT } from "./text.ts";

/** Marks of ice along one length's upper rail, from this point. `climb` is 1 or -1. */
function marks(left: number, top: number, climb: number) {
  return [0, 1, 2, 3, 4, 5, 6, 7].map((mark) => {
    const [x, y, long] = [left + 12 * mark, top - 16 * climb * mark, mark % 2 ? 3 : 5];
    const [dx, dy] = [4 * long * climb, 3 * long];
    const shape = rounded([
      [x, y],
      [x + 1.8, y - 2.4 * climb],
      [x + 1.8 + dx, y - 2.4 * climb + dy],
      [x + dx, y + dy],
    ]);
    return { kind: "ice" as const, shape };
  });
}

/** A flipper in every joint sends the ball along the next length. */
export const FOLDING_RULE: HoleFile = {
  ...WORKSHOP_TEXT.foldingRule,
  par: 7,
  teamPars: [
    { players: 2, par: 4 },
    { players: 8, par: 3 },
    { players: 16, par: 2 },
  ],
  tee: [-234, 82],
  cup: [234, 82],
  outline: rounded(
    sidesOf(
      [
        [-248, 100],
        [-116, -76],
        [0, 80],
        [116, -76],
        [248, 100],
      ],
      52,
    ).flat(),
  ),
  surfaces: [...marks(-257, 69, 1), ...marks(-89, -83, -1), ...marks(-13, 54, 1), ...marks(143, -83, -1)],
  plates: [
    { id: "one", at: [-190, -60], radius: 12 },
    { id: "two", at: [-74, 66], radius: 12 },
    { id: "three", at: [42, -60], radius: 12 },
  ],
  flippers: [
    { at: [-154, -62], degrees: -53, length: 56, plates: ["one"] },
    { at: [-38, 66], degrees: 53, length: 56, swingDegrees: -60, plates: ["two"] },
    { at: [78, -62], degrees: -53, length: 56, plates: ["three"] },
  ],
};
