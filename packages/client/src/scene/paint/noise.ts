import { DataTexture, LinearFilter, RepeatWrapping } from "three";

/** From 0 to 1, and always the same for the same whole numbers, so every player sees the same island. */
export function chance(x: number, y: number, salt = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Rolling values from 0 to 1, with a swell about one unit wide. `period` is a power of two. */
export function swell(x: number, y: number, salt = 0, period = 1024): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = (x - column) ** 2 * (3 - 2 * (x - column));
  const down = (y - row) ** 2 * (3 - 2 * (y - row));
  const along = (line: number): number =>
    chance(column & (period - 1), line & (period - 1), salt) * (1 - across) +
    chance((column + 1) & (period - 1), line & (period - 1), salt) * across;
  return along(row) * (1 - down) + along(row + 1) * down;
}

const TILE = 128;
/** The same for every stage of a page. */
let tile: Uint8Array | undefined;

/** It has 8, 16, 16 and 128 swells across in its four channels. */
function noiseTile(size: number): Uint8Array {
  const bytes = new Uint8Array(size * size * 4);
  for (const [channel, swells] of [8, 16, 16, size].entries())
    for (let pixel = 0; pixel < size * size; pixel++)
      bytes[4 * pixel + channel] =
        255 *
        swell(((pixel % size) * swells) / size, (Math.floor(pixel / size) * swells) / size, channel, swells);
  return bytes;
}

export function noiseTexture(): DataTexture {
  tile ??= noiseTile(TILE);
  const texture = smoothTexture(tile, TILE, TILE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  return texture;
}

export function smoothTexture(
  bytes: Uint8Array | Uint8ClampedArray,
  width: number,
  height: number,
): DataTexture {
  const texture = new DataTexture(bytes, width, height);
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
