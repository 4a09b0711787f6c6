// The drill is a game in the tab, by the usual rules, in which a second player putts ball after ball.

import { toVec } from "@oneball/shared/geometry/shapes";
import type { Input } from "@oneball/shared/match/inputs";
import { cursorOf } from "@oneball/shared/match/players";
import { isAsleep } from "@oneball/shared/match/pucks";
import { holeOf, playerAt, type World } from "@oneball/shared/match/world";
import { FULL_FORCE, FULL_RUN } from "@oneball/shared/motion/ball";
import { length, TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { createMissDetector, type Miss } from "../game/hud/misses.ts";
import { localSession } from "../net/local.ts";
import type { Session } from "../net/session.ts";
import { DRILL_COURSE, DRILL_STEPS, type DrillStep } from "./steps.ts";

export interface DrillState {
  /** An index of `DRILL_STEPS`, or their number once all are passed. */
  step: number;
  /** No ball comes while the learner's puck is asleep. */
  phase: "asleep" | "ready" | "rolling";
  /** Of the ball in play or, until the next is struck, of a last one that failed. */
  outcome?: "passed" | "harmed" | Miss;
}

export const FIRST_STATE: DrillState = { step: 0, phase: "asleep" };

/** The first turn of a round goes to the first seat. */
const FEEDER = 0;
const LEARNER = 1;
/** Time to read a line and get ready, and time to see a ball drop or splash. */
const READY_TICKS = 2.5 * TICKS_PER_SECOND;
const RESULT_TICKS = TICKS_PER_SECOND;

const ROUND = { course: DRILL_COURSE, courseId: "", mode: "turns" } as const;

function feedInput(world: World, { feed }: DrillStep, letGo: boolean): Input {
  const tee = toVec(holeOf(world).tee);
  const [x, y] = [(feed.x - tee.x) / FULL_RUN, (feed.y - tee.y) / FULL_RUN];
  if (letGo) return { type: "roll", seat: FEEDER, x, y, force: length(x, y) * FULL_FORCE };
  return { type: "cursor", seat: FEEDER, x: tee.x - 14, y: tee.y, aim: [x, y] };
}

export function createDrill(name: string, onChange: (state: DrillState) => void): Session {
  const detectMiss = createMissDetector();
  let state = FIRST_STATE;
  let feedTick = 0;
  /** A touch that harmed cannot be made good, so its ball is not waited for. */
  let retryTick = Infinity;

  function change(changes: Partial<DrillState>): void {
    state = { ...state, ...changes };
    onChange(state);
  }

  /** A new round parks every puck, so the learner's is sent back to where their cursor is. */
  function nextBall(world: World): Input[] {
    if (state.outcome === "passed") change({ step: state.step + 1, outcome: undefined });
    change({ phase: "ready" });
    feedTick = world.tick + READY_TICKS;
    retryTick = Infinity;
    const learner = playerAt(world, LEARNER);
    const start: Input = { type: "start", ...ROUND };
    if (!learner || isAsleep(world, learner)) return [start];

    return [start, { type: "cursor", seat: LEARNER, ...cursorOf(learner) }];
  }

  function script(world: World): Input[] {
    const [step, learner] = [DRILL_STEPS[state.step], playerAt(world, LEARNER)];
    if (!learner) return [{ type: "join", seat: FEEDER, bot: false }];
    if (!step) return [];
    const miss = detectMiss(world, LEARNER);
    if (miss && miss !== "touched" && state.phase === "rolling" && !state.outcome) change({ outcome: miss });
    if (world.phase === "rolling") return world.tick < retryTick ? [] : nextBall(world);
    if (world.phase !== "aiming") return world.tick - world.phaseTick < RESULT_TICKS ? [] : nextBall(world);
    if (world.turn !== FEEDER) return nextBall(world);

    const phase = isAsleep(world, learner) ? "asleep" : "ready";
    if (phase === "asleep") feedTick = world.tick + READY_TICKS;
    const letGo = world.tick >= feedTick;
    if (letGo) change({ phase: "rolling", outcome: undefined });
    else if (phase !== state.phase) change({ phase });
    return [{ type: "holdTurn", seat: FEEDER, held: true }, feedInput(world, step, letGo)];
  }

  const session = localSession(ROUND, { name, seat: LEARNER, script });
  session.onEvent((event) => {
    if (event.type !== "touch") return;
    change({ outcome: event.helped ? "passed" : "harmed" });
    if (!event.helped) retryTick = event.tick + RESULT_TICKS;
  });
  return session;
}
