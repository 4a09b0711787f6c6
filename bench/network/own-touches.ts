// Whether the touch that a player saw on their own screen is the touch that counted.
import { TICK_MS } from "@oneball/client/net/clock";
import { drawnLead, drawnTick } from "@oneball/client/net/predictor";
import { worldAt } from "@oneball/client/net/timeline";
import { forecast } from "@oneball/shared/judge/forecast";
import type { GameEvent } from "@oneball/shared/match/events";
import { SEATS, type World } from "@oneball/shared/match/world";
import { distance, TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { finish } from "@oneball/shared/tasks/run";
import { mean, rounded } from "../report.ts";
import type { Observer, Truth, View } from "./simulation.ts";

/** The ball must come to rest within this many centimetres of where the screen's touch would leave it. */
const SAME_REST = 5;
/** The server's touch and the screen's are one if they are this many ticks apart, or fewer. */
const SAME_TICKS = 6;
/** An input or a patch that is this many ticks late waited for a lost packet. */
const LOSS_TICKS = 2 * PATCH_TICKS;

/** A failure has the first of these that applies. */
const CAUSES = [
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
  /** Each that a player's own screen showed: the input delay then, in ticks, and why it did not count as shown. */
  shown: { delay: number; isApplied: boolean; failure?: Cause }[];
  /** Each that the server applied, and whether its player's screen showed it as it happened. */
  applied: { isSeen: boolean }[];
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
  delay: number;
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

/** On the open green, the ball alone decides where a stroke ends. */
function restError({ world }: Shown, { tick }: GameEvent, truth: Truth): number {
  const counted = { ...world, ...truth.worlds[tick], tick };
  return distance(finish(forecast(world)).lie, finish(forecast(counted)).lie);
}

function isSame(touch: Shown, event: GameEvent): boolean {
  return touch.seat === event.seat && Math.abs(touch.tick - event.tick) <= SAME_TICKS;
}

/** `knowledge` is by seat and tick. */
function compare(shown: Shown[], knowledge: Knowledge[][], truth: Truth): OwnTouches {
  // The last second's touches may not have reached the other end.
  const isCounted = ({ tick }: { tick: number }): boolean => tick < truth.worlds.length - TICKS_PER_SECOND;
  const applied = truth.events.filter(({ kind }) => kind === "touch");
  return {
    strokes: truth.events.filter(({ kind }) => kind === "putt").length,
    shown: shown.filter(isCounted).flatMap((touch) => {
      const { seat, tick, delay, isTimely } = touch;
      const real = applied.find((event) => isSame(touch, event));
      // News of a touch that the player had not seen is no success.
      if (real && !isTimely) return [];
      const isConfirmed = real && restError(touch, real, truth) <= SAME_REST;
      const failure = isConfirmed ? undefined : causeOf(truth, seat, tick, knowledge[seat]?.[tick]);
      return { delay, isApplied: real !== undefined, failure };
    }),
    applied: applied
      .filter(isCounted)
      .map((event) => ({ isSeen: shown.some((touch) => touch.isTimely && isSame(touch, event)) })),
  };
}

export function observeOwnTouches(): Observer<OwnTouches> {
  const knowledge = Array.from({ length: SEATS }, (): Knowledge[] => []);
  const shown: Shown[] = [];
  return {
    onView(view) {
      const { seat, predictor, events } = view;
      const { timeline, delay } = predictor;
      const drawn = drawnTick(predictor);
      for (const tick of [drawn - 1, drawn]) (knowledge[seat] as Knowledge[])[tick] ??= knowledgeOf(view);
      for (const { tick } of events.filter((event) => event.kind === "touch" && event.seat === seat)) {
        const isTimely = tick > timeline.base.tick && tick >= drawn - PATCH_TICKS;
        shown.push({ seat, tick, world: worldAt(timeline, tick), delay, isTimely });
      }
    },
    result: (truth) => compare(shown, knowledge, truth),
  };
}

function percent<Item>(items: Item[], counts: (item: Item) => boolean): number {
  return Number(((100 * items.filter(counts).length) / items.length).toFixed(1));
}

/** A report's columns. The causes are shares of the touches shown. */
export function touchFigures({ strokes, shown, applied }: OwnTouches): Record<string, number> {
  return {
    shown: shown.length,
    "input delay ms": Math.round(mean(shown.map(({ delay }) => delay)) * TICK_MS),
    "confirmed %": percent(shown, ({ failure }) => !failure),
    "not applied %": percent(shown, ({ isApplied }) => !isApplied),
    "applied unseen %": percent(applied, ({ isSeen }) => !isSeen),
    "touches a stroke": rounded(applied.length / strokes),
    ...Object.fromEntries(CAUSES.map((cause) => [cause, percent(shown, ({ failure }) => failure === cause)])),
  };
}
