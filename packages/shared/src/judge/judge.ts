// Says what each touch did, and each run of a machine. That takes two rolls to the end of the stroke and the
// route to the cup, which is too much for `step`. So it is done beside the match, on a budget, and an assist
// comes back as an input.

import type { GameEvent } from "../match/events.ts";
import type { Input } from "../match/inputs.ts";
import { cloneWorld, holeOf, NOBODY, SEATS, type World } from "../match/world.ts";
import type { PlayEvent, Verdict } from "../protocol/play-events.ts";
import { extendRoute, type RouteCache, type RouteSearch, routeSearch } from "../solver/route-cache.ts";
import type { Task } from "../solver/task.ts";
import { forecast } from "./forecast.ts";
import { type Run, watchRuns } from "./runs.ts";
import { verdictOf } from "./verdict.ts";

/**
 * In steps: what a match earns in each patch, can save up, and may spend in one patch. A touch takes about
 * 400 and a built-in hole's route 10,000, so only a very large hole makes a verdict wait.
 */
const EARNED_STEPS = 200;
const SAVED_STEPS = 30_000;
const PATCH_STEPS = 4000;
/** A gate that opens this soon before a touch may be credited to the touch. */
const SNAPSHOT_TICKS = 3;
/** Each holds two worlds. Past this many, a touch goes unjudged. */
const MOST_QUEUED = 2 * SEATS;

const FORWARDED: GameEvent["kind"][] = ["putt", "splash", "fall", "sunk"];

export interface Rulings {
  events: PlayEvent[];
  /** For the next step. */
  inputs: Input[];
}

export interface Judge {
  /** Call after each step, with its events. */
  observe(world: World, events: readonly GameEvent[]): void;
  /** Call once a patch. Events come in the order of play. */
  rule(world: World): Rulings;
  /** Whether it has ruled on all that it has observed. */
  isIdle(): boolean;
}

export function createJudge(routes: RouteCache = new WeakMap()): Judge {
  let queue: Task<PlayEvent[]>[] = [];
  /** The rolling ball's world as it last was with no touch to come: at most a few ticks ago. */
  let untouched: World | undefined;
  let chain: number[] = [];
  let holeTick: number | undefined;
  const runsEnded = watchRuns();
  let steps = SAVED_STEPS;

  const searchOn = (world: World): RouteSearch => routeSearch(routes, holeOf(world), world.players.length);

  function* compare(before: World, after: World): Task<Verdict> {
    const search = searchOn(after);
    while (search.work) yield extendRoute(search);
    return verdictOf(yield* forecast(before), yield* forecast(after), search.route);
  }

  function announce(verdict: Verdict, { tick, seat, x, y }: Omit<GameEvent, "kind" | "speed">): PlayEvent {
    if (verdict.helped) chain = [...chain, seat];
    else if (verdict.effect !== "none") chain = [];
    return { type: "touch", tick, seat, x, y, ...verdict, chain: chain.length };
  }

  function* judgeTouch(before: World, after: World, event: GameEvent): Task<PlayEvent[]> {
    return [announce(yield* compare(before, after), event)];
  }

  /** It counts as a touch by each operator, unless it did nothing. */
  function* judgeRun({ before, after, seats }: Run): Task<PlayEvent[]> {
    const verdict = yield* compare(before, after);
    const { x, y } = after.ball;
    return verdict.effect === "none"
      ? []
      : [...seats].map((seat) => announce(verdict, { tick: after.tick, seat, x, y }));
  }

  /** This is queued too, since the chain is known only once the touches before it are judged. */
  function* forward({ kind, tick, seat, x, y }: GameEvent, strokes: number): Task<PlayEvent[]> {
    yield 0;
    const common = { tick, seat, x, y, strokes };
    if (kind === "sunk") return [{ type: "sink", ...common, chain }];
    chain = [];
    if (kind === "putt") return [{ type: "putt", ...common }];
    const cause = kind === "splash" ? "water" : kind === "fall" ? "edge" : "takeBack";
    return [{ type: "penalty", ...common, cause }];
  }

  return {
    observe(world, events) {
      if (world.holeTick !== holeTick) [holeTick, queue, untouched] = [world.holeTick, [], undefined];
      let isStale = world.tick % SNAPSHOT_TICKS === 0;
      const isTouched = events.some(({ kind }) => kind === "touch");
      for (const run of runsEnded(world, isTouched ? untouched : undefined))
        if (queue.length < MOST_QUEUED) queue.push(judgeRun(run));
      for (const event of events) {
        const { kind, seat } = event;
        isStale ||= kind === "putt" || kind === "touch";
        if (queue.length >= MOST_QUEUED) continue;
        if (kind === "touch" && untouched) queue.push(judgeTouch(untouched, cloneWorld(world), event));
        else if (FORWARDED.includes(kind) || (kind === "relief" && seat !== NOBODY))
          queue.push(forward(event, world.strokes));
      }
      if (world.phase !== "rolling") untouched = undefined;
      else if (isStale) untouched = cloneWorld(world);
    },

    isIdle: () => queue.length === 0,

    rule(world) {
      const rulings: Rulings = { events: [], inputs: [] };
      steps = Math.min(SAVED_STEPS, steps + EARNED_STEPS);
      const floor = Math.max(0, steps - PATCH_STEPS);
      while (queue[0] && steps > floor) {
        const next = queue[0].next();
        if (!next.done) {
          steps -= next.value;
          continue;
        }
        queue.shift();
        for (const event of next.value) {
          rulings.events.push(event);
          if (event.type === "touch" && event.helped)
            rulings.inputs.push({ type: "assist", seat: event.seat });
        }
      }
      // The route is begun with the putt, so that it is there for the first touch.
      const search = world.phase === "rolling" ? searchOn(world) : undefined;
      while (search?.work && steps > floor) steps -= extendRoute(search);
      return rulings;
    },
  };
}
