// Recording, making, verifying and seeking in a replay, at a usual size and at ten times it.
import type { Input } from "@oneball/shared/match/inputs";
import { createWorld } from "@oneball/shared/match/round";
import { strokeLimit } from "@oneball/shared/match/scoring";
import { step } from "@oneball/shared/match/step";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { buildTrack } from "@oneball/shared/replay/build-track";
import type { Replay } from "@oneball/shared/replay/format";
import { type RecordedMatch, rerun } from "@oneball/shared/replay/match";
import { worldAt } from "@oneball/shared/replay/playback";
import { readReplay } from "@oneball/shared/replay/read";
import { bytesOf, createRecorder, record } from "@oneball/shared/replay/recorder";
import { verifyReplay } from "@oneball/shared/replay/verify";
import { finish } from "@oneball/shared/tasks/run";
import { FAIR, fileOf, recordedMatch, restlessPlayers } from "../tests/support/recordings.ts";
import { median, type Report, rounded } from "./report.ts";

const PLAYERS = 8;
const SECONDS = [24, 240];
/** About how long a soft putt rolls. */
const TAP_TICKS = 90;
const RUNS = 7;
const SEEKS = 2000;

/** In milliseconds. The first run warms up. */
function timed(work: () => unknown): number {
  work();
  return median(
    Array.from({ length: RUNS }, () => {
      const began = performance.now();
      work();
      return performance.now() - began;
    }),
  );
}

const ROUND = { course: FAIR, courseId: "fair", mode: "free" } as const;

function stepThrough(ticks: Input[][]): void {
  const world = createWorld(ROUND);
  for (const inputs of ticks) step(world, inputs);
}

/** Once everyone has joined, the world stands still, so that only the recorder is timed. */
function recordThrough(ticks: Input[][]): void {
  const world = createWorld(ROUND);
  const recorder = createRecorder();
  for (const inputs of ticks) {
    record(recorder, world, inputs);
    if (world.players.length < PLAYERS) step(world, inputs);
    else world.tick++;
  }
}

function seekAbout(replay: Replay): void {
  const { from, to } = replay.track;
  for (let seek = 0; seek < SEEKS; seek++) worldAt(replay, from + ((seek * 0.618) % 1) * (to - from));
}

function measure(seconds: number): Report["rows"][number] {
  const match = recordedMatch();
  for (let seat = 0; seat < PLAYERS; seat++) match.join(seat, `Player ${seat + 1}`);
  const cursors = restlessPlayers(1, Infinity);
  // Soft putts at even gaps, so that the hole is given up when its time is over.
  const gap = (seconds * TICKS_PER_SECOND - TAP_TICKS) / strokeLimit(match.world);
  match.playOut((world) => {
    const tap: Input = { type: "roll", seat: 0, x: world.strokes % 2 ? -1 : 1, y: 0, force: 0.05 };
    return [...cursors(world), ...(world.tick >= gap * (world.strokes + 1) ? [tap] : [])];
  });
  const recording = match.recording();
  const file = fileOf(match.replay());
  const replay = readReplay(file);
  if (replay.track.from > 0) throw new Error("The room did not keep the whole hole.");
  const ticks = Array.from(rerun(FAIR, replay.match as RecordedMatch), ([, inputs]) => inputs).slice(1);

  const stepping = timed(() => stepThrough(ticks));
  const recordingMs = timed(() => recordThrough(ticks));
  const kept = bytesOf(recording.reels);
  return {
    "hole, s": rounded(ticks.length / TICKS_PER_SECOND),
    "kept by the room, kB": rounded(kept / 1000),
    "recording, µs a patch": rounded((1000 * recordingMs * PATCH_TICKS) / ticks.length),
    "file, kB": rounded(file.length / 1000),
    "step alone, ms": rounded(stepping),
    "making the track, ms": rounded(timed(() => finish(buildTrack(recording, FAIR)))),
    "read and verify, ms": rounded(timed(() => verifyReplay(readReplay(file)))),
    "seek, ms": rounded(timed(() => seekAbout(replay)) / SEEKS),
    "seek by stepping, ms": rounded(timed(() => stepThrough(ticks.slice(0, ticks.length / 2)))),
  };
}

export async function run(): Promise<Report[]> {
  // Or the shorter hole would be timed before the compiler has warmed up.
  measure(SECONDS[0] as number);
  return [
    {
      title: "Replays",
      method: `${PLAYERS} players whose cursors never rest, on a hole with a gate, a cube and two orbiters. Medians of ${RUNS} runs in one warm process. The baselines are \`step\` alone on the same inputs, and seeking by stepping to the middle of the hole.`,
      rows: SECONDS.map(measure),
    },
  ];
}
