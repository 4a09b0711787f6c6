// Shorthand for outlines with round corners. Every length is rounded to a millimetre.
import type { Corner } from "../../geometry/shapes.ts";
import { length, toGrid, type Vec } from "../../motion/exact.ts";

/** A corner, and the radius that it is rounded to. */
export type Bend = [x: number, y: number, radius?: number];

function millimetres(centimetres: number): number {
  return toGrid(centimetres, 10);
}

function heading([ax, ay]: Bend, [bx, by]: Bend): Vec {
  const span = length(bx - ax, by - ay);
  return { x: (bx - ax) / span, y: (by - ay) / span };
}

/** The tangent of half the turn from one heading to the next. It is above zero to the right. */
function halfTurn(from: Vec, to: Vec): number {
  return (from.x * to.y - from.y * to.x) / (1 + from.x * to.x + from.y * to.y);
}

export function rounded(bends: Bend[]): Corner[] {
  return bends.flatMap((bend, index): Corner[] => {
    const [x, y, radius = 0] = bend;
    if (radius <= 0) return [[millimetres(x), millimetres(y)]];
    const from = heading(bends.at(index - 1) as Bend, bend);
    const to = heading(bend, bends[(index + 1) % bends.length] as Bend);
    const turn = halfTurn(from, to);
    const cut = radius * Math.abs(turn);
    const bulge = Math.round((1000 * turn) / (1 + length(1, turn))) / 1000 + 0;
    return [
      [millimetres(x - from.x * cut), millimetres(y - from.y * cut), bulge],
      [millimetres(x + to.x * cut), millimetres(y + to.y * cut)],
    ];
  });
}

/** The line this far to the left of another. */
function leftOf(middle: Bend[], gap: number): Bend[] {
  return middle.map((bend, index): Bend => {
    const [x, y, radius] = bend;
    const [before, after] = [middle[index - 1], middle[index + 1]];
    const from = before ? heading(before, bend) : heading(bend, after as Bend);
    const turn = after ? halfTurn(from, heading(bend, after)) : 0;
    const [shiftX, shiftY] = [from.y + from.x * turn, from.y * turn - from.x];
    return [x + shiftX * gap, y + shiftY * gap, radius ? radius + Math.sign(turn) * gap : 0];
  });
}

/** The two sides of a lane, out along the left and back along the right, so that ends can be put between them. */
export function sidesOf(middle: Bend[], width: number): [out: Bend[], back: Bend[]] {
  return [leftOf(middle, width / 2), leftOf(middle.toReversed(), width / 2)];
}

export function box(left: number, top: number, right: number, bottom: number, radius = 0): Corner[] {
  return rounded([
    [left, top, radius],
    [right, top, radius],
    [right, bottom, radius],
    [left, bottom, radius],
  ]);
}
