import { BOT_STEPS, createBots } from "@oneball/shared/bots/bots";
import { checkCourse } from "@oneball/shared/course/read";
import type { GameEvent } from "@oneball/shared/match/events";
import type { Input, Round } from "@oneball/shared/match/inputs";
import { createRng } from "@oneball/shared/match/rng";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import type { World } from "@oneball/shared/match/world";
import { buildTrack } from "@oneball/shared/replay/build-track";
import {
  createRecorder,
  isHoleOver,
  lastHole,
  type Recording,
  record,
} from "@oneball/shared/replay/recorder";
import { finish } from "@oneball/shared/tasks/run";

const box = (x1: number, y1: number, x2: number, y2: number) => [
  [x1, y1],
  [x2, y1],
  [x2, y2],
  [x1, y2],
];

/** One of everything that a track has a timeline for. */
const FAIRGROUND = {
  name: "Fairground",
  par: 4,
  tee: [-120, 0],
  cup: [120, 10],
  outline: box(-145, -55, 145, 55),
  walls: [
    {
      points: [
        [-30, -55],
        [-30, -18],
      ],
    },
    {
      points: [
        [-30, 18],
        [-30, 55],
      ],
    },
    {
      points: [
        [60, -55],
        [60, 55],
      ],
    },
  ],
  surfaces: [{ kind: "water", shape: box(-20, 32, 50, 55) }],
  plates: [{ id: "p", at: [-75, -35], holdTicks: 120 }],
  gates: [{ from: [-30, -18], to: [-30, 18], plates: ["p"] }],
  tunnels: [{ from: [48, 0], to: [72, -10], degrees: 20 }],
  orbiters: [
    { kind: "windmill", at: [15, -33], radius: 17, blades: 2, degreesPerTick: 1.5 },
    { kind: "steered", at: [100, -42], speed: 0.5, degreesPerTick: 2 },
  ],
  cube: {
    at: [-75, 36],
    size: 14,
    zone: [
      [-100, 30],
      [-50, 42],
    ],
  },
};

export const FAIR = checkCourse({
  format: "oneball-course",
  version: 1,
  title: "The fair",
  holes: [FAIRGROUND, { ...FAIRGROUND, name: "Second time round" }],
});

/** A match with a recorder, stepped as a room steps it. */
export function recordedMatch(round: Partial<Round> = {}) {
  const world = createWorld({ course: FAIR, courseId: "fair", mode: "free", ...round });
  const recorder = createRecorder();
  const events: GameEvent[] = [];
  const match = {
    world,
    recorder,
    events,
    /** Called after each tick. */
    watch: (_: World) => {},
    tick(...inputs: Input[]) {
      record(recorder, world, inputs);
      step(world, inputs, events);
      match.watch(world);
    },
    join(seat: number, name: string, bot = false) {
      recorder.names[seat] = name;
      match.tick({ type: "join", seat, bot });
    },
    /** Steps to the end of the hole, asking for inputs on every third tick. */
    playOut(players: (world: World) => Input[]) {
      while (!isHoleOver(world)) match.tick(...(world.tick % 3 ? [] : players(world)));
    },
    recording: () => lastHole(recorder, world) as Recording,
    replay: () => finish(buildTrack(match.recording(), world.course)),
  };
  return match;
}

export function botPlayers(seed: number) {
  const bots = createBots(seed);
  return (world: World) => bots.think(world, BOT_STEPS);
}

/** Every cursor wanders without rest, on no grid, and sometimes aims or holds keys. Putts begin at `puttFrom`. */
export function restlessPlayers(seed: number, puttFrom = 0) {
  const rng = createRng(seed);
  const share = () => rng.between(-1e6, 1e6) / 1e6;
  const ways = Array.from({ length: 16 }, () => [0.03 * share(), 0.05 * share(), 3 * share()] as const);
  return ({ players, tick }: World) =>
    players.flatMap(({ seat }): Input[] => {
      const [across, along, phase] = ways[seat] as (typeof ways)[number];
      const activity = (Math.floor(tick / 90) + seat) % 8;
      const cursor: Input = {
        type: "cursor",
        seat,
        x: 130 * Math.sin(across * tick + phase) + share(),
        y: 60 * Math.cos(along * tick) + share(),
        aim: activity === 0 ? [1.2 * Math.sin(tick / 50), 0.4 * Math.cos(tick / 70)] : undefined,
        keys: activity === 1 ? 1 + (tick % 31) : undefined,
      };
      const putts = tick >= puttFrom && rng.between(0, 5 * players.length) === 0;
      return putts
        ? [cursor, { type: "roll", seat, x: share() + 0.5, y: share(), force: 1 + share() / 3 }]
        : [cursor];
    });
}

/** Three bots play the fairground. */
export function botMatch(seed = 1) {
  const match = recordedMatch({ mode: "turns" });
  for (const [seat, name] of ["Bot 1", "Bot 2", "Bot 3"].entries()) match.join(seat, name, true);
  match.playOut(botPlayers(seed));
  return match;
}

export function fileOf(value: unknown) {
  return new TextEncoder().encode(JSON.stringify(value));
}
