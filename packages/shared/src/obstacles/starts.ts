import type { Point } from "../geometry/shapes.ts";
import { type Loop, mouthsOf } from "./loops.ts";

export interface Starts {
  tee: Point;
  tunnels: { to: Point }[];
  loops: Loop[];
}

/** Where the ball is put on the green without rolling there, so that nothing solid may be in its place. */
export function startsOf({ tee, tunnels, loops }: Starts): Point[] {
  return [tee, ...tunnels.map(({ to }) => to), ...loops.flatMap(mouthsOf)];
}
