// Teams of modelled players. All putt alike, hold plates and steer the cube; they differ in what their pucks do.

import { platePositionsOf } from "@oneball/shared/bots/duties";
import { MODELLED_PLAYER, type Skill } from "@oneball/shared/bots/skill";
import type { Hole } from "@oneball/shared/course/format";
import { toVec } from "@oneball/shared/geometry/shapes";
import { forecast } from "@oneball/shared/judge/forecast";
import { createJudge } from "@oneball/shared/judge/judge";
import type { Input } from "@oneball/shared/match/inputs";
import { NO_TOUCH_RADIUS } from "@oneball/shared/match/pucks";
import { createRng, type Rng } from "@oneball/shared/match/rng";
import { cloneWorld, holeOf, type World } from "@oneball/shared/match/world";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import { findRoute, furtherOn, lengthFrom, type Route } from "@oneball/shared/solver/route";
import type { RouteCache } from "@oneball/shared/solver/route-cache";
import { finish } from "@oneball/shared/tasks/run";
import { playHole as play } from "@oneball/shared/teams/play";

interface Helper {
  world: World;
  route: Route;
  rng: Rng;
  /** Counts the helpers from 0. */
  place: number;
}

/** Where a helper's cursor goes in this patch, if anywhere new. */
type Strategy = (helper: Helper) => Vec | undefined;

/** A place near the cup, measured from it towards the side that the ball comes from, and across that. */
function byCup({ world, route }: Helper, along: number, across: number): Vec {
  const [x, y] = holeOf(world).cup;
  let from = world.phase === "aiming" ? world.ball : { x: world.lieX, y: world.lieY };
  for (let next = from; distance(next, { x, y }) > 45 && next !== undefined; ) {
    from = next;
    next = furtherOn(route, from, 15);
    if (distance(next, from) < 1) break;
  }
  const angle = Math.atan2(from.y - y, from.x - x);
  return {
    x: x + along * Math.cos(angle) - across * Math.sin(angle),
    y: y + along * Math.sin(angle) + across * Math.cos(angle),
  };
}

const sideOf = (place: number): number => (place % 2 ? 1 : -1);

/** Two rows that narrow towards the cup, just clear of its ring. */
function funnel(helper: Helper): Vec {
  const row = helper.place >> 1;
  return byCup(helper, NO_TOUCH_RADIUS + 1 + 5 * row, sideOf(helper.place) * (10 + 1.5 * row));
}

/** Shoulder to shoulder round the far side of the cup's ring, to send back a putt that is long or wide. */
function backstop(helper: Helper): Vec {
  const angle = Math.PI + sideOf(helper.place) * 0.62 * ((helper.place + 1) >> 1);
  return byCup(helper, (NO_TOUCH_RADIUS + 0.5) * Math.cos(angle), (NO_TOUCH_RADIUS + 0.5) * Math.sin(angle));
}

const STRATEGIES = {
  /** A new swipe at the ball's neighbourhood three times a second. */
  flailing: ({ world: { ball, phase }, rng }) =>
    phase === "rolling" && rng.between(0, 6) === 0
      ? { x: ball.x + rng.between(-40, 40), y: ball.y + rng.between(-40, 40) }
      : undefined,
  parked: funnel,
  jiggled(helper) {
    const { x, y } = funnel(helper);
    const angle = helper.world.tick / 8 + helper.place;
    return { x: x + 1.5 * Math.cos(angle), y: y + 1.5 * Math.sin(angle) };
  },
  backstop: (helper) => (helper.place < 7 ? backstop(helper) : undefined),
  /** The backstop, with everyone else in a wide funnel that leads into it. */
  "backstop and funnel"(helper) {
    const row = (helper.place - 7) >> 1;
    return helper.place < 7
      ? backstop(helper)
      : byCup(helper, 6 + 10 * row, sideOf(helper.place) * (17 + 3 * row));
  },
} satisfies Record<string, Strategy>;

export interface Team {
  size: number;
  pucks: "active" | "unused" | "one flails" | keyof typeof STRATEGIES;
  skill?: Skill;
}

export interface Played {
  strokes: number;
  /** For each touch of an active team: its verdict, and how far it moved the end of the ball's path, in centimetres. */
  touches: (Extract<PlayEvent, { type: "touch" }> & { moved: number })[];
}

const routes: RouteCache = new WeakMap();
const wholeRoutes = new WeakMap<Hole, Route>();

function routeOf(hole: Hole): Route {
  const route = wholeRoutes.get(hole) ?? finish(findRoute(hole, Infinity));
  wholeRoutes.set(hole, route);
  return route;
}

/** In centimetres, along the shortest way from the tee to the cup. */
export function lengthOf(hole: Hole): number {
  return lengthFrom(routeOf(hole), toVec(hole.tee));
}

/** Long enough for a large team to pass the ball along. */
export function isRelay(hole: Hole): boolean {
  const length = lengthOf(hole);
  return length >= 600 && length <= 1500;
}

/** One hole in `turns`, to its end. */
export function playHole(
  hole: Hole,
  { size, pucks, skill = MODELLED_PLAYER }: Team,
  seed: number,
  onTick?: (world: World) => void,
): Played {
  const rng = createRng(seed + 1);
  const route = routeOf(hole);
  const isActive = pucks === "active" || pucks === "one flails";
  const strategy =
    pucks === "one flails"
      ? STRATEGIES.flailing
      : pucks === "active" || pucks === "unused"
        ? undefined
        : STRATEGIES[pucks];

  /** A helper with a plate to hold keeps to it. */
  function rewrite(world: World, inputs: Input[]): Input[] {
    if (!strategy) return inputs;
    const platePositions = platePositionsOf({ world, route }, world.turn);
    const seats = world.players
      .map(({ seat }) => seat)
      .filter(
        (seat) => seat !== world.turn && !platePositions.has(seat) && (pucks !== "one flails" || seat === 0),
      );
    const moves = seats.flatMap((seat, place): Input[] => {
      const at = strategy({ world, route, rng, place });
      return at ? [{ type: "cursor", seat, ...at }] : [];
    });
    return isActive
      ? [...inputs.filter((input) => input.type !== "cursor" || !seats.includes(input.seat)), ...moves]
      : [...moves, ...inputs];
  }

  const isJudged = pucks === "active";
  const judge = createJudge(routes);
  const events: PlayEvent[] = [];
  const moved: number[] = [];
  const endOf = (world: World): Vec => finish(forecast(world)).path.at(-1) as Vec;
  let before: World | undefined;
  const strokes = finish(
    play(
      hole,
      {
        size,
        skill: { ...skill, touches: isActive },
        rewrite,
        onTick(world, stepEvents) {
          onTick?.(world);
          if (!isJudged) return;
          judge.observe(world, stepEvents);
          events.push(...judge.rule(world).events);
          if (before && stepEvents.some(({ kind }) => kind === "touch"))
            moved.push(distance(endOf(before), endOf(world)));
          before = world.phase === "rolling" ? cloneWorld(world) : undefined;
        },
      },
      seed,
      routes,
    ),
  );
  const touches = events.filter((event) => event.type === "touch");
  return { strokes, touches: touches.map((touch, index) => ({ ...touch, moved: moved[index] as number })) };
}
