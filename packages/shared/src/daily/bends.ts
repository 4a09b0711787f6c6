// Every bend goes right. The fairway mirrors it to go left.
import { direction } from "../motion/exact.ts";
import { bend, type Pen, type Piece, type Rails } from "./fairway.ts";

/** A rail that carries the ball round. `inner` is the inside rail's radius. */
export function curve(turn: number, inner: number): Piece {
  return ({ half }) => {
    const { x, y } = direction(turn);
    const radius = inner + half;
    return {
      left: [[0, -half, bend(turn)]],
      right: [[0, half, bend(turn)]],
      exit: [radius * y, radius * (1 - x)],
      turn,
    };
  };
}

/** A right angle, with its outside cut off for a bank shot. */
export function bank({ half }: Pen): Rails {
  return {
    left: [
      [0, -half],
      [10, -half],
      [2 * half + 6, half - 4],
    ],
    right: [
      [0, half],
      [6, half],
    ],
    exit: [half + 6, half + 6],
    turn: 90,
  };
}

/** A square room, where the bank is the cube and the team sets it. */
export function cubeCorner({ parts, half, at, degrees }: Pen): Rails {
  const [far, wide] = [2 * half + 26, half + 16];
  const middle = at(half + 20, -10);
  parts.cube = {
    at: middle,
    size: 18,
    yawDegrees: degrees(45),
    zone: [
      [middle[0] - 6, middle[1] - 6],
      [middle[0] + 6, middle[1] + 6],
    ],
  };
  return {
    left: [
      [0, -half],
      [16, -wide],
      [far, -wide],
      [far, half - 6],
    ],
    right: [
      [0, half],
      [10, half],
    ],
    exit: [half + 10, half + 10],
    turn: 90,
  };
}
