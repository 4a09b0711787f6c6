import { layoutOf } from "../course/layout.ts";
import { rulesOf } from "../match/modes/table.ts";
import { join } from "../match/players.ts";
import { isAiming } from "../match/putting.ts";
import type { Player, World } from "../match/world.ts";
import { distance, TICKS_PER_SECOND } from "../motion/exact.ts";
import { costToGo, furtherOn, gatesAhead, type Route } from "../solver/route.ts";
import { byCostToGo, type Fan, puttAt, searchFan, varied } from "../solver/search.ts";
import { afterPutt, type Putt, type Trial, waitTicks } from "../solver/simulate.ts";
import type { Task } from "../solver/task.ts";
import { cubeKeys } from "./duties.ts";
import { estimate } from "./estimate.ts";
import { error } from "./skill.ts";
import {
  activePeople,
  type BotState,
  botsOf,
  cloneForPlanning,
  idleWhile,
  PATIENCE_TICKS,
  type Plans,
  routeFor,
} from "./state.ts";

/** The quick search comes first, so that there is a fair putt to play if time runs out in the full one. */
const QUICK_FAN: Fan = { spacing: 24, eachSide: 2, powers: [1, 0.5], refined: 1, halvings: 2 };
const FULL_FAN: Fan = { spacing: 12, eachSide: 7, powers: [1, 0.7, 0.4], refined: 3, halvings: 2 };
/** From the start of the search to the putt. The arrow shows as soon as the putt is chosen. */
const AIMING_TICKS = 2.5 * TICKS_PER_SECOND;
/** The arrow shows for at least this long, so the search is cut short by then. */
const SHOWING_TICKS = 0.5 * TICKS_PER_SECOND;

type Choice = NonNullable<Plans["choice"]>;

/** The bot whose putt it is. Outside `turns`, people have the first say. */
export function botPutter({ world, plans }: BotState): Player | undefined {
  const { takesTurns, botsPutt } = rulesOf(world.mode);
  if (world.phase !== "aiming" || botsPutt === "never") return undefined;
  const bots = botsOf(world);
  if (takesTurns) return bots.find(({ seat }) => seat === world.turn);
  const people = activePeople(world);
  const declined =
    botsPutt === "ifPeopleWait" &&
    world.tick - plans.since > PATIENCE_TICKS &&
    people.length > 0 &&
    !people.some(isAiming);
  const alone = world.players.every(({ bot }) => bot);
  return alone || declined ? bots[(world.hole + world.strokes) % bots.length] : undefined;
}

function isGateShut(world: World, route: Route): boolean {
  const [gate] = gatesAhead(route, world.ball);
  return gate !== undefined && !!layoutOf(route.hole).gates[gate]?.isShut(world, world.ball);
}

/** A putt is only as good as its near misses. */
function* withMisses(start: World, route: Route, state: BotState, { putt, cost }: Trial): Task<Trial> {
  const { aimDegrees, power } = state.skill;
  let sum = cost;
  for (const [turn, more] of [
    [1, 0.5],
    [-1, -0.5],
    [0.4, -1],
    [-0.4, 1],
  ] as const) {
    const miss = varied(putt, turn * aimDegrees, more * power * putt.power);
    sum += yield* estimate(afterPutt(start, miss), route);
  }
  return { putt, cost: sum / 5 };
}

/** Along the route, and about hard enough. It is played only if there is no time to try anything. */
function fallbackPutt({ ball }: World, route: Route): Putt {
  const ahead = furtherOn(route, ball, 40);
  return puttAt(ball, ahead, costToGo(route, ball) - distance(ball, ahead) + 20);
}

/** Keeps the best putt so far in `choice`, so that it can be stopped at any point. */
function* improve(choice: Choice, start: World, route: Route, state: BotState): Task {
  let least = Infinity;
  function* attempt(putt: Putt): Task<Trial> {
    const cost = yield* estimate(afterPutt(start, putt), route);
    if (cost < least) [least, choice.putt] = [cost, putt];
    return { putt, cost };
  }

  yield* waitTicks(start, AIMING_TICKS);
  yield* attempt(choice.putt);
  const quick = yield* searchFan(start.ball, route, QUICK_FAN, attempt);
  if (quick.length === 1) {
    choice.putt = (quick[0] as Trial).putt;
    return;
  }
  const full = yield* searchFan(start.ball, route, FULL_FAN, attempt);
  const judged: Trial[] = [];
  for (const trial of [quick[0] as Trial, ...full.slice(0, FULL_FAN.refined + 2)])
    judged.push(yield* withMisses(start, route, state, trial));
  choice.putt = (judged.sort(byCostToGo)[0] as Trial).putt;
}

function commit({ rng, skill, plans }: BotState, { putt, tick }: Choice): void {
  plans.putt ??= {
    ...varied(putt, error(rng, skill.aimDegrees), error(rng, skill.power) * putt.power),
    tick: tick + error(rng, skill.timingTicks),
  };
}

export function* planPutt(state: BotState, teamRoute: Route): Task {
  const { plans } = state;
  yield* idleWhile(() => !botPutter(state));
  const giveUp = state.world.tick + PATIENCE_TICKS;
  yield* idleWhile(
    () => state.world.tick < giveUp && (isGateShut(state.world, teamRoute) || cubeKeys(state) !== 0),
  );
  const route = isGateShut(state.world, teamRoute)
    ? yield* routeFor(state, botsOf(state.world).length)
    : teamRoute;

  const start = cloneForPlanning(state.world, route);
  join(start, { type: "join", seat: 0, bot: true });
  const choice = { putt: fallbackPutt(start, route), tick: start.tick + AIMING_TICKS };
  plans.choice = choice;
  for (const steps of improve(choice, start, route, state)) {
    yield steps;
    if (plans.putt) return;
  }
  commit(state, choice);
}

/** However little of the search is done, a bot putts when it meant to. */
export function plannedPutt(state: BotState): (Putt & { tick: number }) | undefined {
  const { world, plans } = state;
  if (plans.choice && world.tick >= plans.choice.tick - SHOWING_TICKS) commit(state, plans.choice);
  return plans.putt;
}
