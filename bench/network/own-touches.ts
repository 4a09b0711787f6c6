// Whether the touch that a player saw on their own screen is the touch that counted.
import { TICK_MS } from "@oneball/client/net/clock";
import { drawnLead, drawnTick } from "@oneball/client/net/predictor";
import { worldAt } from "@oneball/client/net/timeline";
import { forecast } from "@oneball/shared/judge/forecast";
import type { GameEvent } from "@oneball/shared/match/events";
import type { World } from "@oneball/shared/match/world";
import { distance } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { finish } from "@oneball/shared/tasks/run";
import { mean } from "../report.ts";
import { OPEN_GREEN } from "./greens.ts";
import { type Scenario, simulate, type Truth, type View } from "./simulation.ts";

/** The ball must come to rest within this many centimetres of where the screen's touch would leave it. */
const SAME_REST = 5;
/** The server's touch and the screen's are one if they are this many ticks apart, or fewer. */
const SAME_TICKS = 6;
/** An input or a patch that is this many ticks late waited for a lost packet. */
const LOSS_TICKS = 2 * PATCH_TICKS;

/** A failure has the first of these that applies. */
export const CAUSES = [
  "own input lost",
  "own input late",
  "patch lost",
  "putt learned late",
  "unseen touch",
  "phantom touch",
  "misjudged touch",
  "other",
] as const;
type Cause = (typeof CAUSES)[number];

export interface OwnTouches {
  strokes: number;
  /** In ticks, at each touch that was shown. */
  delays: number[];
  shown: number;
  applied: number;
  /** One for each touch that was shown and did not count as shown. */
  unconfirmed: Cause[];
  /** How many of those the server did not apply at all. */
  refused: number;
  /** One for each touch that was applied and not shown as it happened. */
  unseen: Cause[];
}

/** What a page knew when it first drew a tick. */
interface Knowledge {
  /** The tick of its last patch, and how much older that was than usual. */
  from: number;
  overdue: number;
  isCatchingUp: boolean;
  predicted: GameEvent[];
}

interface Shown {
  seat: number;
  tick: number;
  world: World;
  /** In the frame that drew its tick or within a patch of it, and not as a later correction. */
  isTimely: boolean;
}

function knowledgeOf({ predictor }: View): Knowledge {
  const { timeline, smoothing, tick } = predictor;
  return {
    from: timeline.base.tick,
    overdue: tick - timeline.base.tick - drawnLead(predictor) - PATCH_TICKS,
    isCatchingUp: smoothing.ballLag > 0,
    predicted: timeline.events.filter(({ kind }) => kind === "touch"),
  };
}

function causeOf(truth: Truth, seat: number, tick: number, known: Knowledge | undefined): Cause {
  if (!known) return "other";
  const { from, overdue, isCatchingUp, predicted } = known;
  const delays = truth.moves
    .filter((move) => move.seat === seat && move.tick <= tick && move.appliedTick > from)
    .map((move) => move.appliedTick - move.tick);
  if (delays.some((delay) => delay > LOSS_TICKS)) return "own input lost";
  if (delays.some((delay) => delay > 0)) return "own input late";
  if (overdue > LOSS_TICKS) return "patch lost";

  const isSince = (event: GameEvent): boolean => event.tick > from && event.tick <= tick;
  const real = truth.events.filter(isSince);
  if (isCatchingUp || real.some(({ kind }) => kind === "putt")) return "putt learned late";
  const [happened, foreseen] = [real, predicted.filter(isSince)].map((events) =>
    events.filter((event) => event.kind === "touch" && event.seat !== seat).map((event) => event.seat),
  ) as [number[], number[]];
  if (happened.some((other) => !foreseen.includes(other))) return "unseen touch";
  if (foreseen.some((other) => !happened.includes(other))) return "phantom touch";
  return happened.length > 0 ? "misjudged touch" : "other";
}

/** Plays on the open green, where the ball alone decides where a stroke ends. */
function play(scenario: Omit<Scenario, "course">, found: OwnTouches): void {
  const knowledge = scenario.models.map(() => new Map<number, Knowledge>());
  const shown: Shown[] = [];
  const truth = simulate({ ...scenario, course: OPEN_GREEN }, (view) => {
    const { seat, predictor, events } = view;
    const drawn = drawnTick(predictor);
    const known = knowledge[seat] as Map<number, Knowledge>;
    for (const tick of [drawn - 1, drawn]) if (!known.has(tick)) known.set(tick, knowledgeOf(view));
    for (const { kind, tick, seat: toucher } of events) {
      if (kind !== "touch" || toucher !== seat) continue;
      const { timeline } = predictor;
      const isTimely = tick > timeline.base.tick && tick >= drawn - PATCH_TICKS;
      found.delays.push(predictor.delay);
      shown.push({ seat, tick, world: worldAt(timeline, tick), isTimely });
    }
  });

  // The last second's touches may not have reached the other end.
  const isCounted = ({ tick }: { tick: number }): boolean => tick < truth.worlds.length - 60;
  const applied = truth.events.filter(({ kind }) => kind === "touch");
  const isSame = (a: Shown, b: GameEvent): boolean =>
    a.seat === b.seat && Math.abs(a.tick - b.tick) <= SAME_TICKS;
  const cause = ({ seat, tick }: Shown | GameEvent): Cause =>
    causeOf(truth, seat, tick, knowledge[seat]?.get(tick));

  for (const touch of shown.filter(isCounted)) {
    const real = applied.find((event) => isSame(touch, event));
    // News of a touch that the player had not seen is no success.
    if (real && !touch.isTimely) continue;
    found.shown++;
    if (!real) found.refused++;
    const counted = real && { ...touch.world, ...truth.worlds[real.tick], tick: real.tick };
    const error = counted && distance(finish(forecast(touch.world)).lie, finish(forecast(counted)).lie);
    if (error === undefined || error > SAME_REST) found.unconfirmed.push(cause(touch));
  }
  for (const event of applied.filter(isCounted)) {
    found.applied++;
    if (!shown.some((touch) => touch.isTimely && isSame(touch, event))) found.unseen.push(cause(event));
  }
  found.strokes += truth.events.filter(({ kind }) => kind === "putt").length;
}

export function ownTouches(scenarios: Omit<Scenario, "course">[]): OwnTouches {
  const found: OwnTouches = {
    strokes: 0,
    delays: [],
    shown: 0,
    applied: 0,
    unconfirmed: [],
    refused: 0,
    unseen: [],
  };
  for (const scenario of scenarios) play(scenario, found);
  return found;
}

/** A report's columns. The causes are shares of the touches shown. */
export function touchFigures(found: OwnTouches): Record<string, number> {
  const { strokes, delays, shown, applied, unconfirmed, refused, unseen } = found;
  const percent = (count: number, of: number): number => Number(((100 * count) / of).toFixed(1));
  return {
    shown,
    "input delay ms": Math.round(mean(delays) * TICK_MS),
    "confirmed %": percent(shown - unconfirmed.length, shown),
    "not applied %": percent(refused, shown),
    "applied unseen %": percent(unseen.length, applied),
    "touches a stroke": Number((applied / strokes).toFixed(2)),
    ...Object.fromEntries(
      CAUSES.map((cause) => [cause, percent(unconfirmed.filter((each) => each === cause).length, shown)]),
    ),
  };
}
