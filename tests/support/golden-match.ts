// Seeded play with every obstacle, mode and input. Its hash stands for the rules.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { hashWorld } from "@oneball/shared/match/hash";
import { MODES } from "@oneball/shared/match/modes/table";
import { createRng } from "@oneball/shared/match/rng";
import { createWorld } from "@oneball/shared/match/round";
import { SLIDERS } from "@oneball/shared/match/settings";
import { step } from "@oneball/shared/match/step";
import { box, courseWith } from "./green.ts";
import { HOLES, randomPlay } from "./long-match.ts";

const ROUND_TICKS = 8000;
/** Nobody putts in this part of a round, so that timers run out. */
const LULL = [5000, 7000];
/** All but the first player leave their controls alone for this part of some rounds. */
const ABSENCE = [1800, 7000];

const [, windmill] = HOLES;
const plain = { ...windmill, orbiters: [] };
export const GOLDEN_HOLES = [
  ...HOLES,
  {
    ...plain,
    surfaces: [
      { kind: "sand", shape: box(-46, -60, -45, 60) },
      { kind: "ice", shape: box(-30, -60, -28, 60) },
      { kind: "water", shape: box(0, -60, 1, 60) },
      { kind: "green", shape: box(-5, -12, 5, 12) },
    ],
    slopes: [{ kind: "ramp", from: [-10, 0], to: [-9, 0], rise: 1 }],
    tunnels: [
      { from: [-20, 10], to: [20, 30], degrees: 0 },
      { from: [20, 30], to: [-20, 10], degrees: 180 },
    ],
    plates: [{ id: "pair", at: [20, 0], radius: 40, pucks: 2 }],
    gates: [{ from: [25, -20], to: [25, 20], plates: ["pair"] }],
  },
  // The ball never comes to rest in a bowl of ice, and leans on the rail at the foot of a ramp.
  {
    ...plain,
    surfaces: [{ kind: "ice", shape: box(-90, -60, 90, 60) }],
    slopes: [{ kind: "hill", at: [-30, 0], radius: 60, height: -25 }],
  },
  { ...plain, slopes: [{ kind: "ramp", from: [-120, 0], to: [60, 0], rise: 30 }] },
  {
    ...plain,
    oneWays: [
      { at: [-30, 0], degrees: 0, width: 60 },
      { at: [10, 10], degrees: 150 },
    ],
  },
  {
    ...plain,
    walls: [
      { points: box(-70, -40, -50, -30), closed: true, material: "sticky" },
      { points: box(-70, 30, -50, 40), closed: true, material: "bouncy" },
    ],
    slopes: [{ kind: "ramp", from: [0, 0], to: [40, 0], rise: 3, shape: box(0, -50, 50, -10), fade: 12 }],
    tunnels: [{ from: [-35, 15], to: [20, 30], degrees: 0, speed: 2 }],
    bars: [{ from: [10, -30], to: [10, 30], degrees: 60, length: 20, ticks: 120, delayTicks: 7 }],
    bricks: [{ from: [-20, -30], to: [-20, 30], hits: 2 }],
    extraCups: [{ at: [-35, -25] }],
  },
  {
    ...plain,
    tee: [0, 0],
    cup: [80, 40],
    outline: box(-100, -60, 100, 60),
    walls: [{ points: box(60, -40, 80, -20), closed: true, height: 12 }],
    terraces: [{ shape: box(-15, -60, 15, 15), height: 6 }],
    gaps: [{ shape: box(-100, 40, -70, 60) }],
    jumps: [{ at: [35, 0], degrees: 0, length: 20 }],
    loops: [{ at: [-50, -10], degrees: 0, width: 60, speed: 1 }],
  },
  {
    ...plain,
    tee: [0, 0],
    cup: [80, 40],
    outline: box(-100, -60, 100, 60),
    surfaces: [{ kind: "water", shape: box(20, -60, 60, 60) }],
    plates: [{ id: "all", at: [0, 0], radius: 20, holdTicks: 20 }],
    flippers: [{ at: [-10, 45], degrees: 180, plates: ["all"] }],
    fans: [{ at: [-60, -30], degrees: 0, plates: ["all"] }],
    drawbridges: [{ from: [18, 20], to: [62, 20], width: 40, plates: ["all"] }],
    ferries: [{ from: [30, -20], to: [50, -20], size: 24, plates: ["all"] }],
    tilts: [{ at: [-20, 0], length: 40, width: 40, plates: ["all"] }],
    magnets: [{ at: [-60, 10], radius: 30, plates: ["all"] }],
  },
];

function rareInput(world, { between, pick }) {
  const seat = between(0, 4);
  const [slider, { min, max }] = pick(Object.entries(SLIDERS));
  const { x, y } = world.ball;
  return pick([
    { type: "join", seat, bot: seat === 4 },
    { type: "join", seat, bot: false, credits: { putts: 3, assists: 2, sinks: 1 } },
    { type: "leave", seat },
    { type: "assist", seat },
    { type: "holdTurn", seat: Math.max(0, world.turn), held: seat < 2 },
    { type: "takeBack", seat, to: pick(["lie", "tee"]) },
    between(0, 3) === 0 ? { type: "giveUp" } : { type: "takeBack", seat: Math.max(0, world.turn), to: "lie" },
    { type: "presence", seat, connected: false },
    { type: "presence", seat, connected: true },
    { type: "presence", seat, connected: true },
    { type: "cursor", seat, x, y, aim: [between(-12, 12) / 10, between(-12, 12) / 10] },
    { type: "tune", settings: { [slider]: between(100 * min, 100 * max) / 100, cubeForward: seat < 2 } },
  ]);
}

/** The hash, and every mode, phase, kind of input and kind of event that went into it. */
export function playGoldenMatch() {
  const digest = createHash("sha256");
  const met = new Set();
  for (const [index, hole] of GOLDEN_HOLES.entries()) {
    const course = courseWith(...Array(6).fill(hole));
    for (const [seed, mode] of MODES.entries()) {
      const rng = createRng(100 * index + seed);
      const card = [{ strokes: 3, sankBy: 0, putters: 3, helpers: 2 }];
      const round = { course, courseId: "golden", mode, card };
      const world = createWorld(round);
      const team = Array.from({ length: 1 + ((index + seed) % 4) }, (_, seat) => seat);
      let inputs = [{ type: "start", ...round }, ...team.map((seat) => ({ type: "join", seat, bot: false }))];
      while (world.tick < ROUND_TICKS) {
        const events = [];
        step(world, inputs, events);
        for (const { type, kind } of [...inputs, ...events]) met.add(type ?? kind);
        met.add(world.mode).add(world.phase);
        if (events.length > 0) digest.update(JSON.stringify(events));
        if (world.tick % 20 === 0) digest.update(hashWorld(world));

        const lull = world.tick >= LULL[0] && world.tick < LULL[1];
        inputs = randomPlay(world, rng).filter(({ type }) => type !== "roll" || !lull);
        if (!lull && rng.between(0, 60) === 0) inputs.push(rareInput(world, rng));
        if (world.phase === "finished") inputs.push({ type: "start", ...round });
        if (world.tick === LULL[1] - 100) inputs.push({ type: "holdTurn", seat: world.turn, held: true });
        if (index % 2 === 1 && world.tick >= ABSENCE[0] && world.tick < ABSENCE[1])
          inputs = inputs.filter(({ seat }) => !seat);
      }
    }
  }
  return { hash: digest.digest("hex").slice(0, 16), met };
}

export const PINS_FILE = new URL("../fixtures/rules-versions.json", import.meta.url);

/** A replay that was recorded under this version. */
export const sampleFile = (version) => new URL(`../fixtures/replay-rules-${version}.json`, import.meta.url);

/** One for each version of the rules, the oldest first. */
export const readPins = () => JSON.parse(readFileSync(PINS_FILE, "utf8"));

/** The checksum covers both, so that a hash cannot be pasted over another by hand. */
export function pinOf(version, hash) {
  return {
    version,
    hash,
    checksum: createHash("sha256").update(`${version} ${hash}`).digest("hex").slice(0, 8),
  };
}
