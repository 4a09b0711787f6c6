import { createFollower } from "@oneball/client/game/progress/follow";
import { NOBODY } from "@oneball/shared/match/world";
import { expect, test } from "vitest";

/** A round of three holes of par 2, on the hole after those with `scores` unless it `isOver`. */
function seen(
  scores,
  { isOver = false, seat = 0, round = 0, players = 1, assists = 0, mode = "turns" } = {},
) {
  const hole = scores.length - Number(isOver);
  return {
    seat,
    world: {
      mode,
      hole,
      holeTick: 10_000 * round + 1000 * hole,
      strokes: 1,
      course: { holes: [{}, {}, {}] },
      card: scores.map((strokes) => ({ strokes, par: 2 })),
      players: Array.from({ length: players }, (_, seat) => ({ seat, connected: true, assists })),
    },
    people: { round, scorecard: { holes: scores.map((strokes) => ({ sunk: strokes < 7 })) } },
  };
}

const over = (scores, more) => seen(scores, { ...more, isOver: true });
const PUTT = { type: "putt", tick: 1, seat: 1, strokes: 1 };
const touch = (seat, effect) => ({ type: "touch", tick: 2, seat, effect });
const ace = (seat, chain) => ({ type: "sink", tick: 3, strokes: 1, seat, chain });

/** The outcomes that a page reports as it sees these states. */
function outcomes(states, attendance = {}) {
  const follow = createFollower(attendance);
  return states.flatMap((state) => follow(state, []).outcomes);
}
const holesOf = (list) => list.map(({ hole = "round" }) => hole);

test("each hole and the round are reported once, with the most players that each had", () => {
  const states = [
    seen([]),
    seen([1], { players: 4 }),
    seen([1]),
    seen([1, 7]),
    over([1, 7, 3]),
    over([1, 7, 3]),
  ];
  expect(outcomes(states)).toEqual([
    { hole: 0, strokes: 1, par: 2, players: 1, sunk: true },
    { hole: 1, strokes: 7, par: 2, players: 4, sunk: false },
    { hole: 2, strokes: 3, par: 2, players: 1, sunk: true },
    { strokes: 11, par: 6, players: 4, sunk: true },
  ]);
});

test("someone who comes late has the holes that they played, and the round only with most of them", () => {
  expect(holesOf(outcomes([seen([1]), seen([1, 2]), over([1, 2, 3])]))).toEqual([1, 2, "round"]);
  expect(holesOf(outcomes([over([1, 2]), seen([1, 2]), over([1, 2, 3])]))).toEqual([2]);
  expect(outcomes([over([1, 2, 3])])).toEqual([]);
});

test.for([{ seat: NOBODY }, { mode: "practice" }, { mode: "warmup" }])("nothing is earned with %o", (how) => {
  const follow = createFollower({});
  follow(seen([], how), [PUTT]);
  expect(follow(over([1], { ...how, assists: 1 }), [touch(0, "savedFromEdge"), ace(NOBODY, [])])).toEqual({
    outcomes: [],
    totals: { saves: 0, assists: 0, aces: 0 },
  });
});

test("a first stroke that ended before the follower loaded counts, and after a reload adds to no total", () => {
  const attendance = {};
  const state = over([1], { players: 2, assists: 1 });
  const events = [
    PUTT,
    touch(0, "savedFromWater"),
    touch(1, "savedFromWater"),
    touch(0, "closer"),
    ace(1, [0]),
  ];
  const first = createFollower(attendance)(state, events);
  expect([first.totals, holesOf(first.outcomes)]).toEqual([{ saves: 1, assists: 1, aces: 1 }, [0]]);

  const reloaded = createFollower(structuredClone(attendance));
  expect(reloaded(state, [])).toEqual({ ...first, totals: { saves: 0, assists: 0, aces: 0 } });
  expect(reloaded(seen([1], { assists: 2 }), []).totals.assists).toBe(1);
});

test("an ace that others made is not one's own", () => {
  expect(createFollower({})(over([1]), [ace(1, [2])]).totals.aces).toBe(0);
});

test("a round that is taken up again goes on counting, and another round's holes do not", () => {
  const attendance = {};
  outcomes([seen([]), seen([1]), seen([1, 2])], attendance);
  const later = (states) => holesOf(outcomes(states, structuredClone(attendance)));
  expect(later([seen([1, 2], { round: 2 }), over([1, 2, 3], { round: 2 })])).toEqual([0, 1, 2, "round"]);
  expect(later([over([3, 3, 3], { round: 1 })])).toEqual([]);
});
