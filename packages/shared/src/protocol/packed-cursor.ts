// Cursors are nearly all that a server receives, so the page sends them as a few bytes that need no
// decoder and no validation: whatever the bytes are, they stand for a cursor within its limits.

import type { Cursor } from "../match/inputs.ts";
import { AIM_GRID, TARGET_GRID } from "../match/quantization.ts";

/** The message type to give `sendBytes`. */
export const PACKED_CURSOR = 0;

const PLAIN_BYTES = 9;
const AIMING_BYTES = 13;
const KEY_BITS = 31;

/** Within 4,096 cm, rounded as the world rounds. */
export function packCursor({ x, y, aim, keys = 0 }: Cursor, tick: number): Uint8Array {
  const view = new DataView(new ArrayBuffer(aim ? AIMING_BYTES : PLAIN_BYTES));
  view.setUint32(0, tick);
  view.setInt16(4, Math.round(x * TARGET_GRID));
  view.setInt16(6, Math.round(y * TARGET_GRID));
  view.setUint8(8, keys);
  if (aim) {
    view.setInt16(9, Math.round(aim[0] * AIM_GRID));
    view.setInt16(11, Math.round(aim[1] * AIM_GRID));
  }
  return new Uint8Array(view.buffer);
}

/** A DataView for each message would cost more than the rest of its handling. */
function int16(bytes: Uint8Array, at: number): number {
  return (((bytes[at] ?? 0) << 24) >> 16) | (bytes[at + 1] ?? 0);
}

/** Undefined if that is not the length of a cursor. */
export function unpackCursor(bytes: Uint8Array): (Cursor & { tick: number }) | undefined {
  const isAiming = bytes.length === AIMING_BYTES;
  if (!isAiming && bytes.length !== PLAIN_BYTES) return undefined;
  return {
    x: int16(bytes, 4) / TARGET_GRID,
    y: int16(bytes, 6) / TARGET_GRID,
    aim: isAiming ? [int16(bytes, 9) / AIM_GRID, int16(bytes, 11) / AIM_GRID] : undefined,
    keys: (bytes[8] ?? 0) & KEY_BITS,
    tick: (int16(bytes, 0) << 16) | (int16(bytes, 2) & 0xffff),
  };
}
