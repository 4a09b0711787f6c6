import { bestOn, keepIfBest, STORED_LENGTH } from "@oneball/client/game/ghost/bests";
import { followStrokes } from "@oneball/client/game/ghost/follow";
import { packGhost, strokesOf, unpackGhost } from "@oneball/client/game/ghost/format";
import { createTracer, traceRecording, traceTrack } from "@oneball/client/game/ghost/trace";
import { checkCourse } from "@oneball/shared/course/read";
import { createRng } from "@oneball/shared/match/rng";
import { distance } from "@oneball/shared/motion/exact";
import { GHOST_BYTES } from "@oneball/shared/protocol/ghost";
import { valuesAt } from "@oneball/shared/replay/curves";
import { finish } from "@oneball/shared/tasks/run";
import { expect, onTestFinished, test, vi } from "vitest";
import { botMatch, FAIR, recordedMatch, restlessPlayers } from "../support/recordings.ts";

const courseId = "0123456789abcdef".repeat(4);
const packed = (holes) => packGhost({ kind: "best", courseId, holes });

const POND = checkCourse({
  ...FAIR,
  holes: [
    {
      ...FAIR.holes[0],
      surfaces: [
        {
          kind: "water",
          shape: [
            [-100, 15],
            [-40, 15],
            [-40, 55],
            [-100, 55],
          ],
        },
      ],
    },
  ],
});

/** A wild hole, with each tick's world and what a page traces from its patches. */
function play(seed) {
  const match = recordedMatch({ course: POND });
  const [worlds, tracer] = [[], createTracer()];
  match.join(0, "Ada");
  match.watch = ({ tick, phase, phaseTick, strokes, ball }) => {
    worlds.push({ tick, phase, phaseTick, strokes, ball: { ...ball } });
    if (tick % 3 === 0) tracer.add(worlds.at(-1));
  };
  match.playOut(restlessPlayers(seed, 30));
  tracer.add(worlds.at(-1));
  return { match, worlds, seen: tracer.hole };
}

/** Takes 100 ticks and 100 cm for each stroke. */
const straight = (strokes) => ({
  starts: Array.from({ length: strokes }, (_, stroke) => 100 * stroke),
  path: [
    [0, 0, 0, 0],
    [100 * strokes, 100 * strokes, 0, 0],
  ],
});

test("a ghost that races its own round keeps with the ball, however it was traced", () => {
  const phases = new Set();
  for (const seed of [1, 2, 3]) {
    const { match, worlds, seen } = play(seed);
    const traces = [
      seen,
      finish(traceRecording(match.recording(), POND)),
      finish(traceTrack(match.replay().track)),
    ];
    for (const traced of traces) {
      const [hole] = unpackGhost(packed([traced])).holes;
      expect(strokesOf([hole])).toBe(match.world.card[0].strokes);
      const follow = followStrokes(hole);
      const gaps = worlds.map((world) => {
        const [x, y] = valuesAt(hole.path, follow(world));
        phases.add(world.phase);
        return /aiming|rolling/.test(world.phase) ? distance({ x, y }, world.ball) : 0;
      });
      // Patches cut the corner of a bounce, and of a tunnel.
      expect(gaps.filter((gap) => gap > 1.5).length / gaps.length).toBeLessThan(0.02);
    }
  }
  expect(phases).toContain("splash");
});

test("a ghost waits for each of the team's strokes, finishes its own, and hurries when it is behind", () => {
  const follow = followStrokes(straight(3));
  const at = (tick, strokes, phase = "rolling") => follow({ tick, strokes, phase, phaseTick: tick });
  expect([at(0, 0, "aiming"), at(900, 0, "aiming")]).toEqual([0, 0]);
  expect([at(940, 1), at(960, 1, "aiming"), at(2000, 1, "aiming")]).toEqual([40, 60, 100]);
  expect([at(2010, 2), at(2020, 3), at(2040, 3), at(2050, 3), at(9000, 7)]).toEqual([
    110, 140, 200, 210, 300,
  ]);
});

test("someone who comes in the middle of a hole sees the ghost where the others do", () => {
  const world = { tick: 530, phaseTick: 500, strokes: 2 };
  expect(followStrokes(straight(3))({ ...world, phase: "rolling" })).toBe(130);
  expect(followStrokes(straight(3))({ ...world, phase: "aiming" })).toBe(200);
});

test("18 long holes fit in one message, and a round that cannot is refused", () => {
  const hole = finish(traceRecording(botMatch().recording(), FAIR));
  const ghost = packed(Array(18).fill(hole));
  expect(atob(ghost).length).toBeLessThanOrEqual(GHOST_BYTES);
  expect(unpackGhost(ghost)).toMatchObject({ kind: "best", courseId, holes: { length: 18 } });
  expect(packed(Array(1000).fill(straight(1)))).toBeUndefined();
});

test("what is not a whole ghost is no ghost", () => {
  const whole = atob(packed([straight(2)]));
  for (let length = 0; length < whole.length; length++)
    expect(unpackGhost(btoa(whole.slice(0, length)))).toBeUndefined();
  const rng = createRng(1);
  const noise = Array.from({ length: GHOST_BYTES - 2 }, () => rng.between(128, 255));
  for (const text of ["not base64!", btoa(String.fromCharCode(2, 0, ...noise))])
    expect(unpackGhost(text)).toBeUndefined();
});

test("the browser keeps the best round for each course and team, and drops those played longest ago", () => {
  let stored = "not JSON";
  vi.stubGlobal("localStorage", { getItem: () => stored, setItem: (_, value) => (stored = value) });
  onTestFinished(() => vi.unstubAllGlobals());
  for (const strokes of [4, 3, 5]) keepIfBest("a", 1, [straight(strokes)]);
  keepIfBest("a", 8, [straight(2)]);
  expect([bestOn("a", 2).strokes, bestOn("a", 6).strokes, bestOn("b", 1)]).toEqual([3, 2, undefined]);

  const long = Array(200).fill(straight(3));
  for (let course = 0; course < 80; course++) {
    keepIfBest(`c${course}`, 1, long);
    if (course % 10 === 0) keepIfBest("a", 1, [straight(9)]);
  }
  expect(stored.length).toBeLessThanOrEqual(STORED_LENGTH);
  expect([bestOn("c0", 1), bestOn("c79", 1).strokes, bestOn("a", 8).strokes]).toEqual([undefined, 600, 3]);
});
