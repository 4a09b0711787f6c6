import type { Corner } from "../../../geometry/shapes.ts";
import type { HoleFile } from "../../format.ts";
import { bendOf, pointFrom } from "../winding.ts";
import { STATION_TEXT } from "./text.ts";

/** A round room, with the headings of the corridors into it and out of it. */
interface Star {
  x: number;
  y: number;
  arrives: number;
  leaves: number;
}

const RADIUS = 34;
/** Half of the angle that a corridor takes out of a room. */
const DOOR = 36;
const CORRIDORS = [
  [-22, 102],
  [14, 96],
  [10, 100],
  [80, 116],
  [0, 140],
  [-80, 134],
] as const;

const FIRST: Star = { x: -230, y: -40, arrives: -22, leaves: -22 };
const STARS = [FIRST];
for (const [index, [arrives, length]] of CORRIDORS.entries()) {
  const [x, y] = pointFrom(STARS[index] as Star, arrives, length);
  STARS.push({ x, y, arrives, leaves: CORRIDORS[index + 1]?.[0] ?? arrives });
}
const LAST = STARS.at(-1) as Star;
const CORNERS = STARS.slice(3, 6);

const sideOf = ({ arrives, leaves }: Star): number => Math.sign(leaves - arrives);

/** The left wall of a room from door to door, on the way out or on the way back. A dead end goes right round. */
function rim(star: Star, back: boolean): Corner[] {
  const [into, out] = back ? [star.leaves + 180, star.arrives + 180] : [star.arrives, star.leaves];
  const sweep = star === (back ? FIRST : LAST) ? 360 - 2 * DOOR : 180 - 2 * DOOR + out - into;
  const from = into - 180 + DOOR;
  return [0, 0.5, 1].map((share) => [
    ...pointFrom(star, from + share * sweep, RADIUS),
    share < 1 ? bendOf(sweep / 2) : 0,
  ]);
}

/** Seven stars, with a flipper in each of the three sharp corners. */
export const DIPPER: HoleFile = {
  ...STATION_TEXT.dipper,

  par: 6,
  teamPars: [
    { players: 2, par: 5 },
    { players: 4, par: 4 },
    { players: 8, par: 2 },
  ],
  tee: pointFrom(FIRST, 0, 0),
  cup: pointFrom(LAST, 0, 0),
  outline: [
    ...STARS.slice(1).flatMap((star) => rim(star, false)),
    ...STARS.slice(0, -1)
      .reverse()
      .flatMap((star) => rim(star, true)),
  ],
  surfaces: STARS.slice(1, -1).map((star) => ({
    kind: "ice",
    shape: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((nth) => pointFrom(star, 36 * nth - 90, nth % 2 ? 12 : 28)),
  })),
  boosts: STARS.slice(1, 2).map((star) => ({
    at: pointFrom(star, star.leaves, 62),
    degrees: star.leaves,
    width: 32,
  })),
  // Nothing can get behind a flipper.
  walls: CORNERS.map((star) => ({
    points: [
      [...pointFrom(star, star.arrives - 134 * sideOf(star), RADIUS), bendOf(88 * sideOf(star))],
      pointFrom(star, star.arrives - 46 * sideOf(star), RADIUS),
    ],
    closed: true,
  })),
  plates: CORNERS.map((star, nth) => ({
    id: `star ${nth + 1}`,
    at: pointFrom(star, (star.arrives + star.leaves) / 2 - 90 * sideOf(star), 56),
    radius: 12,
  })),
  flippers: CORNERS.map((star, nth) => {
    const side = sideOf(star);
    return {
      at: pointFrom(star, star.arrives - 134 * side, 31),
      degrees: star.arrives,
      length: 44,
      swingDegrees: (star.leaves - star.arrives) / 2,
      plates: [`star ${nth + 1}`],
    };
  }),
};
