import { createRecordingBudget } from "@oneball/server/match/recording-budget";
import { createReplayLimit, SENDING_BYTES } from "@oneball/server/match/replay-requests";
import { PRACTICE_COURSE } from "@oneball/shared/course/practice";
import { REPLAY_LIMITS } from "@oneball/shared/replay/format";
import { createInputLog, readInputs, writeInput } from "@oneball/shared/replay/input-log";
import { missingTicks, pucksAt } from "@oneball/shared/replay/playback";
import { readReplay } from "@oneball/shared/replay/read";
import {
  bytesOf,
  CHECKPOINT_TICKS,
  RECORDING_BYTES,
  RECORDING_SEGMENT_BYTES,
  RECORDING_SEGMENT_TICKS,
  RECORDING_TICKS,
  recordedBytes,
} from "@oneball/shared/replay/recorder";
import { verifyReplay } from "@oneball/shared/replay/verify";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { botMatch, FAIR, fileOf, recordedMatch, restlessPlayers } from "../support/recordings.ts";

function team(size, round = {}) {
  const match = recordedMatch(round);
  for (let seat = 0; seat < size; seat++) match.join(seat, `Player ${seat + 1}`);
  return match;
}

/** Leaves the ball alone until this tick. Returns the most memory that the recording took meanwhile. */
function linger(match, players, untilTick) {
  let most = 0;
  while (match.world.tick < untilTick) {
    match.tick(...(match.world.tick % 3 ? [] : players(match.world)));
    if (match.world.tick % 60 === 0) most = Math.max(most, bytesOf(match.recorder.segments));
  }
  return most;
}

const MINUTE = 3600;

test("an input log gives back every input at its tick and in its order", async () => {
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
    const log = createInputLog(1000);
    const written = list.map(([gap, input]) => {
      tick += gap;
      writeInput(log, tick, input);
      return { ...input, tick };
    });
    expect(readInputs(log)).toEqual(written);
  });
  await fc.assert(property, { seed: 6, numRuns: 50 });
});

test.each(["turns", "together", "free"])("a hole in %s mode plays again to the very same world", (mode) => {
  for (const size of [1, 3, 16]) {
    const match = team(size, { mode });
    match.playOut(restlessPlayers(size));
    const { world, checkpoints } = verifyReplay(match.replay());
    expect(world).toEqual(match.world);
    expect(checkpoints).toBeGreaterThan(match.world.tick / CHECKPOINT_TICKS);
  }
});

test("a cursor that keeps moving costs under 4.5 bytes a message", () => {
  const match = team(8);
  const players = restlessPlayers(1, Infinity);
  while (match.world.tick < 3600) match.tick(...(match.world.tick % 3 ? [] : players(match.world)));
  const bytes = match.recorder.segments.reduce((sum, { tape }) => sum + tape.bytes, 0);
  expect(bytes / (8 * 1200)).toBeLessThan(4.5);
});

test("practice is not recorded", () => {
  const match = team(2, { mode: "practice", course: PRACTICE_COURSE });
  const players = restlessPlayers(1);
  while (match.world.tick < 600) match.tick(...players(match.world));
  expect(match.recorder.segments).toEqual([]);
  expect(match.recording()).toBeUndefined();
});

test("the last hole is kept through the next hole and into the next round, and a hole cut short is dropped", () => {
  const match = botMatch();
  const first = match.recording();
  while (match.world.hole === 0 || match.world.tick % 100) match.tick();
  expect(match.recording()).toBe(first);

  match.tick({ type: "start", course: FAIR, courseId: "again", mode: "free" });
  expect(match.recording()).toBe(first);
  match.playOut(restlessPlayers(2));
  const replay = match.replay();
  expect(match.recording().courseId).toBe("again");
  expect([replay.hole, replay.mode, missingTicks(replay.track)]).toEqual([0, "free", 0]);
  expect(verifyReplay(replay).world).toEqual(match.world);
});

test("a later hole starts its own recording", () => {
  const match = botMatch();
  while (match.world.hole === 0) match.tick();
  match.playOut(restlessPlayers(3));
  const replay = match.replay();
  expect([replay.hole, replay.track.from]).toEqual([1, match.world.holeTick]);
  expect(verifyReplay(replay).world).toEqual(match.world);
});

test("each puck keeps its own player's name when another takes its seat", () => {
  const match = team(2);
  match.tick({ type: "leave", seat: 1 });
  match.tick();
  match.join(1, "Latecomer");
  match.recorder.names[0] = "Quick swap";
  match.tick({ type: "leave", seat: 0 }, { type: "join", seat: 0, bot: false });
  match.tick({ type: "presence", seat: 0, connected: false });
  match.playOut(restlessPlayers(4));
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

test("sixteen cursors that never rest are kept whole for 20 minutes, and past the bound the end still fits a file", () => {
  const match = team(16);
  const players = restlessPlayers(5, Infinity);
  linger(match, players, 20 * MINUTE);
  expect(match.recorder.segments[0].tape.from).toBe(0);
  expect(linger(match, players, 26 * MINUTE)).toBeLessThan(RECORDING_BYTES + 1.2 * RECORDING_SEGMENT_BYTES);

  match.playOut(restlessPlayers(6));
  const replay = match.replay();
  expect(missingTicks(replay.track)).toBeGreaterThan(0);
  expect(replay.track.to - replay.track.from).toBeGreaterThan(20 * MINUTE);
  expect(fileOf(replay).length).toBeLessThan(REPLAY_LIMITS.bytes);
});

test("a hole that is left for 50 minutes is kept whole, and one left for longer still makes a file that opens", () => {
  const match = team(2);
  linger(match, () => [], 50 * MINUTE);
  expect(match.recorder.segments[0].tape.from).toBe(0);
  linger(match, () => [], 64 * MINUTE);

  match.playOut(restlessPlayers(6));
  const replay = readReplay(fileOf(match.replay()));
  expect(missingTicks(replay.track)).toBeGreaterThan(0);
  expect(RECORDING_TICKS + RECORDING_SEGMENT_TICKS).toBeLessThan(REPLAY_LIMITS.ticks);
  expect(verifyReplay(replay).world).toEqual(match.world);
});

test.each([
  ["putts that do not count", () => Array(6).fill({ type: "roll", seat: 0, x: 0, y: 0, force: 1 })],
  [
    "people who come and go",
    () => [
      { type: "join", seat: 5, bot: false },
      { type: "leave", seat: 5 },
    ],
  ],
])("a flood of %s stays within the bound, and the replay says what it lacks", (_, players) => {
  const match = team(2);
  expect(linger(match, players, 4 * MINUTE)).toBeLessThan(RECORDING_BYTES + 1.2 * RECORDING_SEGMENT_BYTES);
  expect(match.recorder.segments.flatMap(({ joiners }) => joiners).length).toBeLessThan(
    REPLAY_LIMITS.pucks - 16,
  );
  match.playOut(restlessPlayers(6));
  const replay = match.replay();
  expect(missingTicks(replay.track)).toBeGreaterThan(0);
  expect(verifyReplay(replay).world).toEqual(match.world);
});

test("when recordings outgrow their memory, only a room with more than its share loses anything, and says so", () => {
  const [busy, usual] = [team(16), team(4)];
  linger(busy, restlessPlayers(1, Infinity), 4 * MINUTE);
  linger(usual, restlessPlayers(2, Infinity), 3 * MINUTE);
  expect(usual.recorder.segments.length).toBeGreaterThan(1);
  const budget = createRecordingBudget(recordedBytes(busy.recorder) + 1);
  budget.count(busy.recorder);
  expect(busy.recorder.segments[0].tape.from).toBe(0);

  const limit = budget.usedBytes();
  for (const { recorder } of [usual, busy]) budget.count(recorder);
  expect(budget.usedBytes()).toBeLessThanOrEqual(limit);
  for (const match of [busy, usual]) match.playOut(restlessPlayers(3));
  expect(missingTicks(usual.replay().track)).toBe(0);
  expect(missingTicks(busy.replay().track)).toBeGreaterThan(0);
  expect(verifyReplay(busy.replay()).world).toEqual(busy.world);

  for (const { recorder } of [usual, busy]) budget.release(recorder);
  expect(budget.usedBytes()).toBe(0);
});

test("while too many bytes of replays wait for slow readers, the next to ask is told to wait", () => {
  const allow = createReplayLimit();
  const [slow, member, socket] = [{ bufferedAmount: 0 }, {}, { bufferedAmount: 0 }];
  expect(allow("replay", {}, slow)).toBe(true);
  slow.bufferedAmount = SENDING_BYTES + 1;
  expect(allow("replay", member, socket)).toBe(false);
  slow.bufferedAmount = 0;
  expect(allow("replay", member, socket)).toBe(true);
});
