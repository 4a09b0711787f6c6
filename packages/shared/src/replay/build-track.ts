// From a recording to a replay: plays the hole again and samples what moves.
import type { Course } from "../course/format.ts";
import type { GameEvent } from "../match/events.ts";
import { isAtRest, isIntangible } from "../match/pucks.ts";
import { step } from "../match/step.ts";
import { RULES_VERSION } from "../match/version.ts";
import type { Player, World } from "../match/world.ts";
import { TICKS_PER_SECOND, toGrid } from "../motion/exact.ts";
import { laterSlots } from "../obstacles/state.ts";
import { createThinner, setToggle, type Thinner } from "./curves.ts";
import type { Replay, Track, TrackPuck, TrackState } from "./format.ts";
import { matchOf, rerun } from "./match.ts";
import type { Checkpoint, Recording, RecordingSegment } from "./recorder.ts";

/** How far the track may stray from the match, in centimetres. */
export const BALL_TOLERANCE = 0.02;
const PUCK_TOLERANCE = 0.2;
/** Cursors come no oftener than every third tick. */
const PUCK_STRIDE = 3;
/** For all of a hole's drones together. With more than this they are sampled less often, to keep within the file's limit. */
const DRONE_SAMPLES = 400_000;
/** The track runs on past the hole's end, for the ball to drop. */
const TAIL_TICKS = 2 * TICKS_PER_SECOND;

interface SampledPuck extends Omit<TrackPuck, "path" | "aim"> {
  path: Thinner;
  aim: Thinner;
  /** The tick before, if the path has no sample of it. */
  unsampled?: number[];
  resting?: boolean;
}

function startPuck({ seat, bot }: Player, name = ""): SampledPuck {
  const toggles = { seated: [], connected: [], steering: [], spent: [], ghost: [], locked: [] };
  return {
    seat,
    name,
    bot,
    ...toggles,
    path: createThinner(PUCK_TOLERANCE, 10),
    aim: createThinner(0.005, 1000),
  };
}

function samplePuck(puck: SampledPuck, world: World, player: Player): void {
  const { tick } = world;
  const { x, y, targetX, targetY } = player.spring;
  const values = [x, y, targetX, targetY];
  // A putt stops its player's puck at the cursor, which is a jump, and needs a sample on either side.
  const stopped = isAtRest(player.spring) && !puck.resting;
  if (stopped && puck.unsampled) puck.path.add(tick - 1, puck.unsampled);
  const due = stopped || puck.seated.length === 0 || tick % PUCK_STRIDE === 0;
  if (due) puck.path.add(tick, values);
  puck.unsampled = due ? undefined : values;
  puck.resting = isAtRest(player.spring);
  puck.aim.add(tick, [player.aimX, player.aimY]);
  setToggle(puck.seated, tick, true);
  setToggle(puck.ghost, tick, isIntangible(world, player));
  setToggle(puck.connected, tick, player.connected);
  setToggle(puck.steering, tick, player.steering);
  setToggle(puck.spent, tick, player.spent);
  setToggle(puck.locked, tick, player.locked);
}

function sampleState(
  states: TrackState[],
  { tick, phase, phaseTick, strokes, turn, putter, cube }: World,
): void {
  const state = { phase, phaseTick, strokes, turn, putter, cubeHolder: cube.holder };
  const last = states.at(-1);
  const fields = Object.keys(state) as (keyof typeof state)[];
  if (!last || fields.some((field) => last[field] !== state[field])) states.push({ tick, ...state });
}

/** Many gates on one plate would otherwise fill the file. */
function thinEvents(events: GameEvent[]): Track["moments"] {
  return events
    .filter(
      ({ kind, tick }, at) =>
        kind !== "gate" || events[at - 1]?.kind !== kind || events[at - 1]?.tick !== tick,
    )
    .map(({ tick, kind, x, y, speed, seat }) => ({
      tick,
      kind,
      x: toGrid(x, 100),
      y: toGrid(y, 100),
      speed: toGrid(speed, 100),
      seat,
    }));
}

/** Yields the share that is done after each tick, so that its caller can spread the work out. */
export function* buildTrack(recording: Recording, course: Course): Generator<number, Replay> {
  const match = yield* matchOf(recording);
  const { start } = match;
  const from = start.tick;
  const to = (match.checkpoints.at(-1) as Checkpoint)[0] + TAIL_TICKS;
  const names = [...(recording.reels[0] as RecordingSegment).names];
  const joiners = recording.reels.flatMap((segment) => segment.joiners);

  const events: GameEvent[] = [];
  const states: TrackState[] = [];
  const ball = createThinner(BALL_TOLERANCE, 1000);
  const cube = createThinner(0.01, 1000);
  const drones = start.orbits.flatMap(({ kind }, index) =>
    kind === "steered" ? [{ index, path: createThinner(PUCK_TOLERANCE, 10) }] : [],
  );
  const droneStride = Math.ceil((drones.length * (to - from)) / DRONE_SAMPLES);
  const inTunnel: number[] = [];
  const height = createThinner(BALL_TOLERANCE, 1000);
  const flying: number[] = [];
  let raised = false;
  const plates = start.plates.map((): number[] => []);
  const gates = start.gates.map((): number[] => []);
  const slots = laterSlots(start)
    .filter(({ type }) => type !== "string")
    .map((slot) => ({ ...slot, curve: createThinner(0.01, 1000) }));
  const pucks = new Map<Player, SampledPuck>();
  let seated: Player[] = [];

  function sample(world: World): void {
    const { tick, players } = world;
    const { x, y, qx, qy, qz, qw } = world.ball;
    sampleState(states, world);
    ball.add(tick, [x, y, qx, qy, qz, qw]);
    height.add(tick, [world.ball.z]);
    setToggle(flying, tick, !!world.ball.flying);
    raised ||= world.ball.z > 0 || world.ball.flying;
    cube.add(tick, [world.cube.x, world.cube.y, world.cube.yaw, world.cube.roll]);
    setToggle(inTunnel, tick, world.hiddenTicks > 0);
    for (const [index, toggles] of plates.entries()) setToggle(toggles, tick, !!world.plates[index]);
    for (const [index, toggles] of gates.entries()) setToggle(toggles, tick, !!world.gates[index]);
    for (const { get, curve } of slots) curve.add(tick, [Number(get(world))]);
    for (const { index, path } of drones) {
      const orbit = world.orbits[index];
      if (orbit && (tick - from) % droneStride === 0) path.add(tick, [orbit.x, orbit.y, orbit.heading]);
    }
    for (const player of seated) if (!players.includes(player)) pucks.get(player)?.seated.push(tick);
    seated = players.slice();
    for (const player of players) {
      if (!pucks.has(player)) pucks.set(player, startPuck(player, names[player.seat]));
      samplePuck(pucks.get(player) as SampledPuck, world, player);
    }
  }

  let end!: World;
  for (const [world, inputs] of rerun(course, match, events)) {
    for (const input of inputs) if (input.type === "join") names[input.seat] = joiners.shift() ?? "";
    sample(world);
    end = world;
    yield (world.tick - from) / (to - from);
  }
  while (end.tick < to) {
    step(end, []);
    sample(end);
  }

  return {
    format: "oneball-replay",
    version: 1,
    rules: RULES_VERSION,
    hole: start.hole,
    mode: start.mode,
    result: { strokes: end.strokes, sunk: end.phase === "sunk", par: end.par },
    course,
    track: {
      holeTick: start.holeTick,
      from,
      to,
      states,
      ball: ball.finish(),
      inTunnel,
      ...(raised ? { height: height.finish(), flying } : {}),
      pucks: [...pucks.values()].map(({ unsampled, resting, ...puck }) => ({
        ...puck,
        path: puck.path.finish(),
        aim: puck.aim.finish(),
      })),
      drones: drones.map(({ path }) => path.finish()),
      cube: cube.finish(),
      plates,
      gates,
      ...(slots.length > 0 && {
        obstacles: Object.fromEntries(slots.map(({ path, curve }) => [path, curve.finish()])),
      }),
      ...(recording.events && {
        verdicts: recording.events
          .filter((event) => event.type === "touch")
          .map(({ type, ...verdict }) => verdict),
      }),
      moments: thinEvents(events),
    },
    match,
  };
}
