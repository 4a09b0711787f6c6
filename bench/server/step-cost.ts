import type { Course, Hole } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import type { Input, Round } from "@oneball/shared/match/inputs";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { median } from "../report.ts";
import { ROOM_PLAYERS, ROTATIONS } from "./variants.ts";

const TICKS = 60_000;
const standard = ROTATIONS[0] as Course;
const seats = Array.from({ length: ROOM_PLAYERS }, (_, seat) => seat);

/** Microseconds for a second of play, in which eight pucks swing and the ball never gets to rest. */
function timeHole(hole: Hole): number {
  const round: Round = { course: { ...standard, holes: [hole] }, courseId: "", mode: "free" };
  const world = createWorld(round);
  step(
    world,
    seats.map((seat) => ({ type: "join", seat, bot: false })),
  );
  const cursors = Array.from({ length: 120 }, (_, patch) =>
    seats.map((seat): Input => {
      const share = 0.5 + Math.sin((patch / 19.1) * 2 + seat) / 2;
      const [x = 0, y = 0] = hole.tee.map((from, axis) => from + ((hole.cup[axis] ?? 0) - from) * share);
      return {
        type: "cursor",
        seat,
        x: x + 20 * Math.cos(patch / 3.82 + seat),
        y: y + 20 * Math.sin(patch / 3.82),
      };
    }),
  );

  const began = performance.now();
  for (let tick = 0; tick < TICKS; tick++) {
    if (world.phase === "rolling")
      step(world, (tick % PATCH_TICKS === 0 && cursors[(tick / PATCH_TICKS) % 120]) || []);
    else if (world.phase !== "aiming") step(world, [{ type: "start", ...round }]);
    else {
      const angle = Math.atan2(hole.cup[1] - world.ball.y, hole.cup[0] - world.ball.x) + Math.sin(tick);
      step(world, [{ type: "roll", seat: 0, x: Math.cos(angle), y: Math.sin(angle), force: 1.2 }]);
    }
  }
  return ((performance.now() - began) * 1000 * TICKS_PER_SECOND) / TICKS;
}

/** The same shape with each rail cut in ten, so the ball runs as before among ten times the segments. */
function withTenfoldWalls(hole: Hole): Hole {
  const walls = layoutOf(hole).solids.filter(({ kind }) => kind === "wall");
  const cut = walls.map(({ ax, ay, bx, by }) => ({
    closed: false,
    points: Array.from({ length: 10 }, (_, part): [number, number] => [
      ax + ((bx - ax) * part) / 9,
      ay + ((by - ay) * part) / 9,
    ]),
  }));
  return { ...hole, walls: [...hole.walls, ...cut] };
}

export interface StepCost {
  busiest: { name: string; micros: number };
  usual: { name: string; walls: number; micros: number };
  tenfold: { walls: number; micros: number };
}

export function measureStep(): StepCost {
  standard.holes.forEach(timeHole);
  const thrice = (holes: Hole[]): number[] => {
    const rounds = [0, 1, 2].map(() => holes.map(timeHole));
    return holes.map((_, index) => median(rounds.map((round) => round[index] as number)));
  };
  const ranked = thrice(standard.holes)
    .map((micros, index) => ({ hole: standard.holes[index] as Hole, micros }))
    .sort((a, b) => b.micros - a.micros);
  const [busiest, usual] = [ranked[0], ranked[ranked.length >> 1]] as [
    (typeof ranked)[0],
    (typeof ranked)[0],
  ];
  const tenfold = withTenfoldWalls(usual.hole);
  const [usualMicros = 0, tenfoldMicros = 0] = thrice([usual.hole, tenfold]);
  return {
    busiest: { name: busiest.hole.name, micros: busiest.micros },
    usual: { name: usual.hole.name, walls: layoutOf(usual.hole).solids.length, micros: usualMicros },
    tenfold: { walls: layoutOf(tenfold).solids.length, micros: tenfoldMicros },
  };
}
