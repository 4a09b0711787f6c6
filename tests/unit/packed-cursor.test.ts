import { packCursor, unpackCursor } from "@oneball/shared/protocol/packed-cursor";
import { expect, test } from "vitest";

test.each([
  { x: -1023.875, y: 0.125, aim: undefined, keys: 0, tick: 1 },
  { x: 40, y: -10, aim: [-1, 0.25], keys: 31, tick: 2 ** 31 - 1 },
  { x: 0, y: 1024, aim: [0, 1 / 8192], keys: 16, tick: 0x8000 },
])("a cursor on the world's grids is unpacked as it was: %j", (cursor) => {
  expect(unpackCursor(packCursor(cursor, cursor.tick))).toEqual(cursor);
});

test("bytes of any other length are no cursor", () => {
  const lengths = Array.from({ length: 40 }, (_, length) => length);
  expect(lengths.filter((length) => unpackCursor(new Uint8Array(length)))).toEqual([9, 13]);
});
