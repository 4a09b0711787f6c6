// Bundled and run in each engine, so it uses nothing but the language.
import { courseFormat } from "@oneball/shared/course/format";
import type { GameEvent } from "@oneball/shared/match/events";
import { hashWorld } from "@oneball/shared/match/hash";
import type { Input } from "@oneball/shared/match/inputs";
import { MODES } from "@oneball/shared/match/modes/table";
import { createRng, type Rng } from "@oneball/shared/match/rng";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import type { World } from "@oneball/shared/match/world";

const patch = (kind: string, x: number, y: number) => ({
  kind,
  shape: [
    [x - 12, y, 1],
    [x + 12, y, 1],
  ],
});
const outline = [
  [-90, -60],
  [90, -60, 0.4],
  [90, 60],
  [-90, 60],
];
const green = { name: "Test", par: 4, tee: [-60, 0], cup: [40, 0], outline };
const spin = { startDegrees: 17, degreesPerTick: 2.3 };

/** Each mover has a hole to itself, so that a bounce there shows that the ball met that one. */
export const MOVERS = {
  windmill: { orbiters: [{ kind: "windmill", at: [0, 0], radius: 30, ...spin }] },
  moons: {
    orbiters: [
      { kind: "centred", at: [0, -20], shuttle: { to: [0, 20], ticks: 200 }, radius: 20, size: 9, ...spin },
      { kind: "centred", parent: 0, radius: 22, size: 7, degreesPerTick: -5.1 },
    ],
  },
  drone: {
    orbiters: [
      { kind: "steered", at: [-20, -25], speed: 1.1, straightTicks: 30, turnTicks: 70, size: 12, ...spin },
    ],
  },
  cube: {
    cube: {
      at: [0, 0],
      size: 30,
      zone: [
        [-20, -30],
        [10, 30],
      ],
    },
  },
};

const ground = {
  openEdges: [0, 1, 2],
  walls: [
    {
      points: [
        [-20, 30, 0.5],
        [10, 45],
      ],
    },
  ],
  surfaces: [patch("sand", -30, -35), patch("ice", 10, 0), patch("water", 60, 35)],
  slopes: [
    { kind: "ramp", from: [-50, 0], to: [-30, 5], rise: 2 },
    { kind: "hill", at: [40, 0], radius: 35, height: -3 },
  ],
  bumpers: [{ at: [10, -25] }],
  boosts: [{ at: [-35, 15], degrees: 20 }],
  tunnels: [{ from: [-40, -8], to: [60, -35], degrees: 130 }],
  plates: [{ id: "plate", at: [-50, 0], radius: 20, holdTicks: 30 }],
  gates: [{ from: [-10, -15], to: [-10, 20], plates: ["plate"] }],
};

export const HOLES = [ground, ...Object.values(MOVERS)].map((extras) => ({ ...green, ...extras }));

/** One tick's inputs from players who swipe near the ball, press keys and putt roughly at the cup. */
export function randomPlay(world: World, rng: Rng) {
  const near = (value: number, by: number) => value + rng.between(-by * 1000, by * 1000) / 1000;
  const { ball } = world;
  const inputs: Input[] = [];
  for (const { seat } of world.players) {
    if (rng.between(0, 19) === 0)
      inputs.push({
        type: "cursor",
        seat,
        x: near(ball.x, 60),
        y: near(ball.y, 60),
        keys: rng.between(0, 31),
      });
    if (rng.between(0, world.phase === "rolling" ? 600 : 15) === 0)
      inputs.push({
        type: "roll",
        seat,
        x: near(40 - ball.x, 25),
        y: near(-ball.y, 25),
        force: near(0.9, 0.5),
      });
  }
  return inputs;
}

/** Four seeded players go through every hole in every mode. Returns a hash for each 1,000 ticks, and what happened. */
export function playLongMatch(ticks: number) {
  const rng = createRng(7);
  const roundAt = (index: number) => ({
    course: courseFormat.parse({
      format: "oneball-course",
      version: 1,
      title: "Everything",
      holes: Array(20).fill(HOLES[index % HOLES.length]),
    }),
    courseId: ["ground", ...Object.keys(MOVERS)][index % HOLES.length],
    mode: MODES[index % MODES.length],
  });
  const roundTicks = ticks / (HOLES.length * MODES.length);
  const world = createWorld(roundAt(0));
  const hashes: string[] = [];
  const happened = new Set<string>();
  step(
    world,
    [0, 1, 2, 3].map((seat) => ({ type: "join", seat, bot: false })),
  );

  while (world.tick < ticks) {
    const { tick } = world;
    const inputs: Input[] = tick % roundTicks === 0 ? [{ type: "start", ...roundAt(tick / roundTicks) }] : [];
    inputs.push(...randomPlay(world, rng));
    const events: GameEvent[] = [];
    step(world, inputs, events);
    for (const { kind } of events) happened.add(kind === "mover" ? world.courseId : kind);
    if (world.tick % 1000 === 0) hashes.push(hashWorld(world));
  }
  return { hashes, happened: [...happened].sort() };
}
