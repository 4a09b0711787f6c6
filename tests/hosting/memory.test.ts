// The server's count of memory, against what V8 really takes on its heap and off it.
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { costOf, holeBytes } from "@oneball/server/match/costs";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { layoutOf } from "@oneball/shared/course/layout";
import { checkCourse } from "@oneball/shared/course/read";
import { createRecorder, record, recordedBytes } from "@oneball/shared/replay/recorder";
import { extendRoute, routeSearch } from "@oneball/shared/solver/route-cache";
import { matchMaker } from "colyseus";
import { expect, onTestFinished, test } from "vitest";
import { CROWDED, courseOf, FIELD, LONGEST, NO_RELIEF, sprawling } from "../../bench/courses/heavy.ts";
import { create } from "../support/players.ts";
import { recordedMatch, restlessPlayers } from "../support/recordings.ts";
import { startTestServer, uploadCourse } from "../support/server.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** Compiled code comes and goes by the hundred kilobytes, so it is left out. */
function liveBytes() {
  collectGarbage();
  collectGarbage();
  const data = getHeapSpaceStatistics().filter(({ space_name }) => !/code|trusted/.test(space_name));
  return data.reduce((sum, space) => sum + space.space_used_size, process.memoryUsage().arrayBuffers);
}

/** What each of several results of `make` keeps alive: the memory that letting go of them gives back. */
function bytesEach(count, make) {
  const kept = [];
  // In a call of its own, or this one's stack would go on holding the last result.
  times(count, () => void kept.push(make()));
  const full = liveBytes();
  kept.length = 0;
  return (full - liveBytes()) / count;
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const checked = (hole) => checkCourse(courseOf([hole])).holes[0];
const across = (index, count) => -890 + (1780 * index) / count;

const HOLES = {
  sprawling: sprawling(),
  crowded: CROWDED,
  "gates and water": NO_RELIEF,
  "an empty field": FIELD,
  "a kilometre of diagonal walls": {
    ...FIELD,
    walls: times(40, (index) => ({
      points: [
        [across(index, 400), 890],
        [890, across(index, 400) + 300],
      ],
    })),
  },
  "4,900 separate walls": {
    ...FIELD,
    walls: times(4900, (index) => {
      const [x, y] = [across(index % 70, 70) + 20.5, across(Math.floor(index / 70), 72) + 30.5];
      return {
        points: [
          [x, y],
          [x + 3, y],
        ],
      };
    }),
  },
  "2,400 blocks": {
    ...FIELD,
    walls: times(2400, (index) => {
      const [x, y] = [across(index % 49, 50) + 25.5, across(Math.floor(index / 49), 50) + 25.5];
      return {
        points: [
          [x, y],
          [x + 3, y],
        ],
        closed: true,
      };
    }),
  },
  "5,000 open edges": {
    ...CROWDED,
    walls: [],
    openEdges: times(CROWDED.outline.length, (index) => index),
  },
  "199 gates across the field": {
    ...FIELD,
    plates: [{ id: "A", at: [0, 0] }],
    gates: times(199, (index) => ({
      from: [870 - 4 * index, -900],
      to: [870 - 4 * index, 900],
      plates: ["A"],
    })),
  },
};

/** A layout and all its routes, each stopped short of its end, where its queue is still there too. */
function inPlay(original) {
  const hole = { ...original };
  const cache = new WeakMap();
  const searches = [1, 2, 3].map((team) => routeSearch(cache, hole, team));
  for (const search of new Set(searches)) {
    for (let pieces = 0; search.work && pieces < 25_000; pieces++) extendRoute(search);
  }
  return [hole, layoutOf(hole), searches];
}

test.each(Object.entries(HOLES))("%s takes no more than is counted, nor much less", (_, file) => {
  const hole = checked(file);
  const measured = bytesEach(3, () => inPlay(hole));
  expect(measured).toBeLessThan(holeBytes(hole));
  expect(measured).toBeGreaterThan(holeBytes(hole) / 2);
});

test("the built-in holes take no more than is counted", () => {
  const [course] = BUILT_IN_COURSES;
  const counted = costOf(course).holes.reduce((sum, bytes) => sum + bytes);
  const measured = bytesEach(2, () => course.holes.map(inPlay));
  expect(measured).toBeLessThan(counted);
});

test.each([
  ["the built-in course", BUILT_IN_COURSES[0]],
  [
    "72 sprawling holes",
    { ...checkCourse(courseOf([sprawling()])), holes: Array(72).fill(checked(LONGEST.holes[0])) },
  ],
  ["a course of short walls", checkCourse(courseOf([HOLES["4,900 separate walls"]]))],
])("%s, parsed, takes no more than is counted", (_, course) => {
  const json = JSON.stringify(course);
  const measured = bytesEach(Math.ceil(1e6 / json.length), () => JSON.parse(json));
  expect(measured).toBeLessThan(costOf(course).parsed);
  expect(measured).toBeGreaterThan(costOf(course).parsed / 2);
});

test.each([
  ["cursors", restlessPlayers(1, Infinity)],
  [
    "putts",
    ({ tick }) => times(4, (seat) => ({ type: "roll", seat, x: tick / 7, y: tick / 9, force: tick / 1e5 })),
  ],
  ["stillness", () => []],
])("a recording of %s takes no more than is counted", (_, inputsFor) => {
  const match = recordedMatch();
  for (let seat = 0; seat < 16; seat++) match.join(seat, `Player ${seat + 1}`);
  let counted = 0;
  const measured = bytesEach(8, () => {
    const [recorder, world] = [createRecorder(), { ...match.world }];
    for (; world.tick < 20_000; world.tick++) record(recorder, world, world.tick % 6 ? [] : inputsFor(world));
    counted = recordedBytes(recorder);
    return recorder;
  });
  expect(measured).toBeLessThan(counted);
});

test.each([
  ["the built-in course", BUILT_IN_COURSES[0]],
  ["a hole of 200 moons", courseOf([{ ...BUILT_IN_COURSES[0].holes[0], orbiters: CROWDED.orbiters }])],
])("full rooms on %s take no more than is reserved for them, and give all of it back", async (_, course) => {
  const server = await startTestServer();
  onTestFinished(server.stop);
  const players = [];
  for (let index = 0; index < 12; index++) {
    const id = await uploadCourse(server.url, { ...course, title: `Copy ${index}` });
    players.push(await create(server.url, { course: id }));
  }
  const matchOf = ({ code }) => matchMaker.getLocalRoomById(code).game.match;
  const { reservations, recordings } = matchOf(players[0]).resources;
  for (const { room } of players) {
    for (let bot = 0; bot < 15; bot++) room.send("addBot");
    room.send("roll", { x: 1, y: 1, force: 0.1 });
  }
  await expect
    .poll(() => players.every(({ state }) => state.strokes > 1 || state.card.length > 0))
    .toBe(true);

  const [full, reserved] = [liveBytes(), reservations.usedBytes()];
  await Promise.all(players.map(({ room }) => room.leave()));
  await expect.poll(() => reservations.usedBytes()).toBe(0);
  expect(recordings.usedBytes()).toBe(0);
  await expect.poll(() => full - liveBytes(), { interval: 250 }).toBeGreaterThan(reserved / 8);
  expect(full - liveBytes()).toBeLessThan(reserved);
});
