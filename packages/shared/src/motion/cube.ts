import { cosTurns, sinTurns, TICKS_PER_SECOND, TURN } from "./exact.ts";

/** The centre on the ground, and two angles in radians. */
export interface CubePose {
  x: number;
  y: number;
  yaw: number;
  roll: number;
}

/** The held keys, as bits of one number. */
export const KEYS = { left: 1, right: 2, up: 4, down: 8, shift: 16 } as const;
export const ARROWS = KEYS.left | KEYS.right | KEYS.up | KEYS.down;

/** `move` is in units a second and `turn` in radians a second. With `forward`, up is the cube's own front. */
export function stepCube(cube: CubePose, keys: number, move: number, turn: number, forward: boolean): void {
  const across = ((keys & KEYS.right ? 1 : 0) - (keys & KEYS.left ? 1 : 0)) / TICKS_PER_SECOND;
  const along = ((keys & KEYS.down ? 1 : 0) - (keys & KEYS.up ? 1 : 0)) / TICKS_PER_SECOND;
  if (keys & KEYS.shift) {
    const axes = { x: cube.x, y: cube.y, yaw: forward ? cube.yaw : 0, roll: 0 };
    [cube.x, , cube.y] = cubeTransform(axes)(across * move, 0, along * move);
  } else {
    cube.yaw = (cube.yaw - across * turn) % TURN;
    cube.roll = (cube.roll - along * turn) % TURN;
  }
}

/** Takes a point of the cube into the scene's axes: roll about Z, yaw about Y, then the move to its place. */
export function cubeTransform(cube: CubePose): (x: number, y: number, z: number) => [number, number, number] {
  const cosRoll = cosTurns(cube.roll / TURN);
  const sinRoll = sinTurns(cube.roll / TURN);
  const cosYaw = cosTurns(cube.yaw / TURN);
  const sinYaw = sinTurns(cube.yaw / TURN);
  return (x, y, z) => {
    const rolledX = x * cosRoll - y * sinRoll;
    return [
      cube.x + rolledX * cosYaw + z * sinYaw,
      x * sinRoll + y * cosRoll,
      cube.y - rolledX * sinYaw + z * cosYaw,
    ];
  };
}
