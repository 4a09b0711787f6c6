import { addPiece, piecesOf } from "@oneball/client/replay/pieces";
import { readReplay } from "@oneball/shared/replay/read";
import { expect, test } from "vitest";
import { fixture } from "../support/courses.ts";

test.for([1, 7, 500, Infinity])(
  "a replay in pieces of %d values is put together whole, with a share that rises to its end",
  (most) => {
    const replay = { ...readReplay(Buffer.from(fixture("replay-rules-2.json"))), match: undefined };
    const pieces = [...piecesOf(replay, most)];
    const copy = {};
    for (const piece of pieces) addPiece(copy, piece);
    expect(JSON.stringify(copy)).toBe(JSON.stringify(replay));
    const shares = pieces.map(({ share }) => share);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeCloseTo(1, 2);
    expect(Math.max(...pieces.map(({ json }) => json.split(",").length))).toBeLessThanOrEqual(2 * most);
  },
);
