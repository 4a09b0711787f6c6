import { NO_PROGRESS } from "@oneball/client/progress/model";
import { withWords } from "@oneball/client/text/text";
import { expect, test } from "vitest";

const { resultLines } = await withWords(import("../../packages/client/src/game/menus/daily-result.tsx"));

const hud = {
  daily: "2027-01-02",
  hole: { name: "Dune Moat", hint: "", par: 3 },
  card: [{ par: 3, strokes: 5 }],
  holeResults: [{ sunk: true }],
  playerResults: [
    { bot: false, assists: 2 },
    { bot: true, assists: 0 },
  ],
};
const progress = { ...NO_PROGRESS, days: { "2027-01-01": {}, "2027-01-02": {} } };

test("a daily hole that was sunk is shared with a mark for each stroke, red past par", () => {
  expect(resultLines(hud, NO_PROGRESS)).toEqual([
    "Oneball daily hole 2027-01-02",
    "Dune Moat · Par 3",
    "🟢🟢🟢🔴🔴 5 strokes · 2 over par",
    "1 player · 1 bot · 2 assists",
  ]);
});

test.for([
  [{ late: false, place: 2, results: 14 }, "🔥 2-day streak · Place 2 of 14"],
  [{ late: false, unranked: "bots" }, "🔥 2-day streak"],
  [{ late: true, unranked: "late" }, "Played late"],
])("with the result %o it ends in %s", ([result, line]) => {
  expect(resultLines(hud, progress, result).at(-1)).toBe(line);
});
