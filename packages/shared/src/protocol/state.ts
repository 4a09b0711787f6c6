// The Colyseus state. A field is synced by having its name here and in the world. Each width is one that the
// world keeps to, so nothing is lost. Clients learn this layout from the server, and import types only.
import { type SchemaType, schema, t } from "@colyseus/schema";
import type { Mode, RoundMode } from "../match/modes/table.ts";
import { PUCK_RANGE } from "../match/quantization.ts";
import { SLIDERS } from "../match/settings.ts";
import type { Phase } from "../match/world.ts";
import type { WireType } from "../obstacles/obstacle.ts";
import { OBSTACLE_STATES } from "../obstacles/table.ts";
import type { ChallengeResult } from "./challenge.ts";
import type { Skin } from "./skins.ts";

/** `wrap` splits the range into exactly 65,536 steps, which makes it the pucks' grid. */
const onPuckGrid = { min: -PUCK_RANGE, max: PUCK_RANGE, bits: 16, mode: "wrap" } as const;

const BallState = schema(
  {
    x: t.float64(),
    y: t.float64(),
    vx: t.float64(),
    vy: t.float64(),
    qx: t.float32(),
    qy: t.float32(),
    qz: t.float32(),
    qw: t.float32(),
    z: t.float64(),
    vz: t.float64(),
    flying: t.boolean(),
  },
  "Ball",
);

export const SpringState = schema(
  {
    x: t.quantized(onPuckGrid),
    y: t.quantized(onPuckGrid),
    vx: t.float32(),
    vy: t.float32(),
    /** In a sparse room: the low byte of the tick that the four above are from. See springs.ts. */
    tick: t.uint8(),
    /** The cursor: its 32 cm square, which seldom changes, and its place within that. See springs.ts. */
    targetCoarse: t.uint16(),
    targetFine: t.uint16(),
  },
  "Spring",
);

export const PlayerState = schema(
  {
    name: t.string(),
    colour: t.string(),
    skin: t.string<Skin | "">(),
    seat: t.uint8(),
    bot: t.boolean(),
    connected: t.boolean(),
    steering: t.boolean(),
    activeTick: t.uint32(),
    skipped: t.boolean(),
    spent: t.boolean(),
    struck: t.boolean(),
    helped: t.boolean(),
    aimX: t.quantized({ min: -4, max: 4, bits: 16, mode: "wrap" }),
    aimY: t.quantized({ min: -4, max: 4, bits: 16, mode: "wrap" }),
    locked: t.boolean(),
    keys: t.uint8(),
    putts: t.uint16(),
    assists: t.uint16(),
    sinks: t.uint16(),
  },
  "Player",
);

function recordState(fields: Record<string, WireType>, name: string) {
  return schema(Object.fromEntries(Object.entries(fields).map(([field, type]) => [field, t[type]()])), name);
}

/** Each kind of obstacle declares its own field, such as `orbits` or `cube`. */
const obstacleFields: object = Object.fromEntries(
  OBSTACLE_STATES.map(({ name, wire }) => {
    if (!Array.isArray(wire)) return [name, t.ref(recordState(wire, name))];
    return [name, typeof wire[0] === "string" ? t.array(wire[0]) : t.array(recordState(wire[0], name))];
  }),
);

const sliderFields = Object.fromEntries(Object.keys(SLIDERS).map((name) => [name, t.float64()]));
const SettingsState = schema({ ...sliderFields, cubeForward: t.boolean() }, "Settings");

const ScoreState = schema(
  { strokes: t.uint8(), par: t.uint8(), sankBy: t.int8(), putters: t.uint16(), helpers: t.uint16() },
  "Score",
);

const ChallengeState = schema(
  { id: t.string(), result: t.string<ChallengeResult>(), coins: t.uint8() },
  "Challenge",
);

export const HoleResultState = schema({ sunk: t.boolean(), sinker: t.string() }, "HoleResult");

export const PlayerResultState = schema(
  {
    name: t.string(),
    seat: t.uint8(),
    bot: t.boolean(),
    putts: t.uint16(),
    assists: t.uint16(),
    sinks: t.uint16(),
  },
  "PlayerResult",
);

export const GameState = schema(
  {
    tick: t.uint32(),
    /** The last tick at which every spring was written whole. */
    velocityTick: t.uint32(),
    /** Whether every client asked for less. See rate.ts and springs.ts. */
    sparse: t.boolean(),
    ball: t.ref(BallState),
    /** Both by session id. A bot has an id of its own. */
    springs: t.map(SpringState),
    players: t.map(PlayerState),
    /** A session id, or empty. */
    turn: t.string(),
    strokes: t.uint8(),
    par: t.uint8(),

    /** The course is at `courses/<courseId>`. */
    courseId: t.string(),
    mode: t.string<Mode>(),
    settings: t.ref(SettingsState),
    hole: t.uint8(),
    holeTick: t.uint32(),
    phase: t.string<Phase>(),
    phaseTick: t.uint32(),
    lieX: t.float64(),
    lieY: t.float64(),
    stuckTicks: t.uint8(),
    hiddenTicks: t.uint8(),
    putter: t.int8(),
    putters: t.uint16(),
    helpers: t.uint16(),
    /** `turn` as the world has it. A seat outlasts its player's leaving, to say who is next. */
    turnSeat: t.int8(),
    turnSeconds: t.uint8(),
    fireTick: t.uint32(),
    card: t.array(ScoreState),
    ...obstacleFields,

    /** Names, by session id. */
    spectators: t.map("string"),
    host: t.string(),
    locked: t.boolean(),
    unsaved: t.boolean(),
    daily: t.string(),
    removed: t.uint16(),
    round: t.uint32(),
    replayable: t.boolean(),
    lobby: t.boolean(),
    nextMode: t.string<RoundMode>(),
    nextCourseId: t.string(),
    keptHoles: t.uint8(),
    keptToPar: t.int16(),
    paused: t.boolean(),
    pausedSeconds: t.uint32(),
    screen: t.string(),
    tournament: t.string(),
    ghost: t.string(),
    holeResults: t.array(HoleResultState),
    playerResults: t.array(PlayerResultState),
    challenge: t.ref(ChallengeState),
  },
  "Game",
);

export type SpringState = SchemaType<typeof SpringState>;
export type PlayerState = SchemaType<typeof PlayerState>;
export type GameState = SchemaType<typeof GameState>;
