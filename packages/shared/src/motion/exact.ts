// Engines agree bit for bit on + - * / and square roots, but not on their sines. Everything that
// the simulation needs beyond those is built from them here.

export interface Vec {
  x: number;
  y: number;
}

export const TICKS_PER_SECOND = 60;
export const TURN = 2 * Math.PI;

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Vec, b: Vec): number {
  return length(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** The nearest multiple of 1 / `perUnit`. Adding zero turns -0, which the wire cannot tell from 0, into 0. */
export function toGrid(value: number, perUnit: number): number {
  return Math.round(value * perUnit) / perUnit + 0;
}

/** The nearest float32, and never -0. */
export function toFloat32(value: number): number {
  return Math.fround(value) + 0;
}

/** The sine of an angle given in whole turns, to within 1e-15. */
export function sinTurns(turns: number): number {
  const half = turns - Math.round(turns);
  const x = TURN * (half > 0.25 ? 0.5 - half : half < -0.25 ? -0.5 - half : half);
  const xx = x * x;
  // Taylor's series, nested from its 19th power inwards.
  let sum = 1 - xx * (1 / 342);
  sum = 1 - xx * (1 / 272) * sum;
  sum = 1 - xx * (1 / 210) * sum;
  sum = 1 - xx * (1 / 156) * sum;
  sum = 1 - xx * (1 / 110) * sum;
  sum = 1 - xx * (1 / 72) * sum;
  sum = 1 - xx * (1 / 42) * sum;
  sum = 1 - xx * (1 / 20) * sum;
  return x * (1 - xx * (1 / 6) * sum);
}

export function cosTurns(turns: number): number {
  return sinTurns(turns + 0.25);
}

/** The unit vector at this angle from the x axis, towards the y axis. */
export function direction(degrees: number): Vec {
  // The same bits as `degrees % 360`, which takes longer than both sines.
  const turns = (degrees - 360 * Math.trunc(degrees / 360)) / 360;
  return { x: cosTurns(turns), y: sinTurns(turns) };
}
