import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import type { Course, Hole } from "@oneball/shared/course/format";
import type { GameEvent } from "@oneball/shared/match/events";
import type { Input } from "@oneball/shared/match/inputs";
import { createRng } from "@oneball/shared/match/rng";
import { step } from "@oneball/shared/match/step";
import { FULL_FORCE } from "@oneball/shared/motion/ball";
import { direction } from "@oneball/shared/motion/exact";
import { worldOn } from "@oneball/shared/solver/solve";
import { createReferee } from "./referee.ts";
import { roughHole } from "./rough-holes.ts";

export interface Played {
  putts: number;
  fault?: string;
}

/** Two players putt anywhere, take the ball back, swipe at the ball and hammer the cube's keys, until the hole ends. */
function playWildly(hole: Hole, seed: number): Played {
  const { between, pick } = createRng(seed);
  const world = worldOn(hole);
  step(
    world,
    [0, 1].map((seat) => ({ type: "join", seat, bot: false })),
  );
  const referee = createReferee(world);
  let putts = 0;
  while (world.card.length === 0) {
    const inputs: Input[] = [];
    const events: GameEvent[] = [];
    if (world.tick % 15 === 0) {
      const { x, y } = world.ball;
      inputs.push({
        type: "cursor",
        seat: 1,
        x: x + between(-30, 30),
        y: y + between(-30, 30),
        keys: between(0, 31),
      });
    }
    if (world.phase === "aiming" && between(0, 19) === 0)
      inputs.push({ type: "takeBack", seat: 0, to: pick(["lie", "tee"] as const) });
    else if (world.phase === "aiming") {
      const force = FULL_FORCE * pick([1, 1, between(2, 100) / 100]);
      inputs.push({
        type: "roll",
        seat: 0,
        ...direction(pick([between(0, 35_999) / 100, between(0, 7) * 45])),
        force,
      });
      putts++;
    }
    step(world, inputs, events);
    const fault = referee(events);
    if (fault) return { putts, fault: `${hole.name}, seed ${seed}, tick ${world.tick}: ${fault}` };
  }
  return { putts };
}

/** Even seeds go round the built-in holes. Each generated hole is played on four odd ones. */
export function* playSeeds(first: number): Generator<Played & { generated: boolean }, never> {
  const { holes } = BUILT_IN_COURSES[0] as Course;
  let rough: Hole | undefined;
  for (let seed = first; ; seed++) {
    const generated = seed % 2 === 1;
    if (!rough || seed % 8 === 0) rough = roughHole(seed >> 3);
    yield { generated, ...playWildly(generated ? rough : (holes[(seed >> 1) % holes.length] as Hole), seed) };
  }
}
