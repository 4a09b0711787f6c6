import { expect, test } from "vitest";
import { resultLines } from "../../packages/client/src/game/menus/daily-result.tsx";

test("a daily hole that was sunk is shared with a mark for each stroke, red past par", () => {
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
  expect(resultLines(hud)).toEqual([
    "Oneball daily hole 2027-01-02",
    "Dune Moat · Par 3",
    "🟢🟢🟢🔴🔴 5 strokes · 2 over par",
    "1 player · 1 bot · 2 assists",
  ]);
});
