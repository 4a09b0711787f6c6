import { PRACTICE_COURSE } from "@oneball/shared/course/practice";
import { CHECKPOINT_TICKS, REEL_BYTES_PER_PLAYER, REEL_TICKS } from "@oneball/shared/match/replay/recorder";
import { missingTicks, pucksAt } from "@oneball/shared/match/replay/show";
import { createTape, readInputs, tapeWeight, writeInput } from "@oneball/shared/match/replay/tape";
import { verifyReplay } from "@oneball/shared/match/replay/verify";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { botMatch, FAIR, recordedMatch, restlessHands } from "../support/recordings.ts";

function team(size, round = {}) {
  const match = recordedMatch(round);
  for (let seat = 0; seat < size; seat++) match.join(seat, `Player ${seat + 1}`);
  return match;
}

const weightOf = (reels) => reels.reduce((sum, { tape }) => sum + tapeWeight(tape), 0);

test("a tape gives back every input at its tick and in its order", async () => {
  const seat = fc.integer({ min: 0, max: 15 });
  const onGrid = (steps, grid) => fc.integer({ min: -steps, max: steps }).map((value) => value / grid);
  const aim = fc.tuple(onGrid(16_384, 8192), onGrid(16_384, 8192));
  const cursor = fc.record(
    {
      type: fc.constant("cursor"),
      seat,
      x: onGrid(80_000, 8),
      y: onGrid(80_000, 8),
      aim,
      keys: fc.integer({ min: 1, max: 31 }),
    },
    { requiredKeys: ["type", "seat", "x", "y"] },
  );
  const roll = fc.record({
    type: fc.constant("roll"),
    seat,
    x: fc.double(),
    y: fc.double(),
    force: fc.double(),
  });
  const entries = fc.array(fc.tuple(fc.oneof(fc.nat(2), fc.nat(1000)), fc.oneof(cursor, roll)), {
    maxLength: 800,
    size: "max",
  });
  const property = fc.property(entries, (list) => {
    let tick = 1001;
    const tape = createTape(1000);
    const written = list.map(([gap, input]) => {
      tick += gap;
      writeInput(tape, tick, input);
      return { ...input, tick };
    });
    expect(readInputs(tape)).toEqual(written);
  });
  await fc.assert(property, { seed: 6, numRuns: 50 });
});

test.each(["turns", "together", "free"])("a hole in %s mode plays again to the very same world", (mode) => {
  for (const size of [1, 3, 16]) {
    const match = team(size, { mode });
    match.playOut(restlessHands(size));
    const { world, checkpoints } = verifyReplay(match.replay());
    expect(world).toEqual(match.world);
    expect(checkpoints).toBeGreaterThan(match.world.tick / CHECKPOINT_TICKS);
  }
});

test("a cursor that keeps moving costs under 4.5 bytes a message", () => {
  const match = team(8);
  const hands = restlessHands(1, Infinity);
  while (match.world.tick < 3600) match.tick(...(match.world.tick % 3 ? [] : hands(match.world)));
  expect(weightOf(match.recorder.reels) / (8 * 1200)).toBeLessThan(4.5);
});

test("practice is not recorded", () => {
  const match = team(2, { mode: "practice", course: PRACTICE_COURSE });
  const hands = restlessHands(1);
  while (match.world.tick < 600) match.tick(...hands(match.world));
  expect(match.recorder.reels).toEqual([]);
  expect(match.recording()).toBeUndefined();
});

test("the last hole is kept through the next hole and into the next round, and a hole cut short is dropped", () => {
  const match = botMatch();
  const first = match.recording();
  while (match.world.hole === 0 || match.world.tick % 100) match.tick();
  expect(match.recording()).toBe(first);

  match.tick({ type: "start", course: FAIR, courseId: "again", mode: "free" });
  expect(match.recording()).toBe(first);
  match.playOut(restlessHands(2));
  const replay = match.replay();
  expect(match.recording().courseId).toBe("again");
  expect([replay.hole, replay.mode, missingTicks(replay.track)]).toEqual([0, "free", 0]);
  expect(verifyReplay(replay).world).toEqual(match.world);
});

test("a later hole starts its own recording", () => {
  const match = botMatch();
  while (match.world.hole === 0) match.tick();
  match.playOut(restlessHands(3));
  const replay = match.replay();
  expect([replay.hole, replay.track.from]).toEqual([1, match.world.holeTick]);
  expect(verifyReplay(replay).world).toEqual(match.world);
});

test("each puck keeps its own player's name when a seat changes hands", () => {
  const match = team(2);
  match.tick({ type: "leave", seat: 1 });
  match.tick();
  match.join(1, "Latecomer");
  match.recorder.names[0] = "Quick swap";
  match.tick({ type: "leave", seat: 0 }, { type: "join", seat: 0, bot: false });
  match.tick({ type: "presence", seat: 0, connected: false });
  match.playOut(restlessHands(4));
  const replay = match.replay();
  const names = (tick) => pucksAt(replay.track, tick).map(({ name }) => name);
  expect([2, 3, 5, 6].map(names)).toEqual([
    ["Player 1", "Player 2"],
    ["Player 1"],
    ["Player 1", "Latecomer"],
    ["Latecomer", "Quick swap"],
  ]);
  expect(verifyReplay(replay).world).toEqual(match.world);
});

test.each([
  ["steering", restlessHands(5, Infinity)],
  ["stillness", () => []],
  ["putts that do not count", () => [{ type: "roll", seat: 0, x: 0, y: 0, force: 1 }]],
])("an hour of %s stays within the bound, and its end still replays", (_, hands) => {
  const match = team(8);
  let heaviest = 0;
  while (match.world.tick < 216_000) {
    match.tick(...(match.world.tick % 3 ? [] : hands(match.world)));
    heaviest = Math.max(heaviest, weightOf(match.recorder.reels));
  }
  expect(heaviest).toBeLessThan(2 * 8 * REEL_BYTES_PER_PLAYER + 500);

  match.playOut(restlessHands(6));
  const replay = match.replay();
  expect(missingTicks(replay.track)).toBeGreaterThan(216_000 - 2 * REEL_TICKS);
  expect(verifyReplay(replay).world).toEqual(match.world);
});
