import { toVec } from "../../course/shapes.ts";
import { TICKS_PER_SECOND } from "../../motion/exact.ts";
import { join } from "../players.ts";
import { isAiming } from "../putting.ts";
import { type Outcome, type Putt, rehearse, waitTicks } from "../solver/rehearsal.ts";
import { gatesAhead, type Route } from "../solver/route.ts";
import { byLeft, type Fan, puttAt, searchPutts, varied } from "../solver/search.ts";
import { type Thought, weightOf } from "../solver/thought.ts";
import { holeOf, type Player, type World } from "../world.ts";
import { cubeKeys } from "./duties.ts";
import { botsOf, idleWhile, imagine, type Mind, peopleAtHand, routeFor } from "./mind.ts";
import { error } from "./skill.ts";

const FAN: Fan = { spacing: 12, eachSide: 7, powers: [1, 0.7, 0.4], polished: 3, halvings: 2 };
/** On a hole of more than this weight, a sixth of the putts are tried, so that people do not wait. */
const HEAVY = 5;
const QUICK_FAN: Fan = { spacing: 24, eachSide: 2, powers: [1, 0.5], polished: 1, halvings: 1 };
/** From starting to think to the putt. The arrow shows as soon as the putt is chosen. */
const THINKING_TICKS = 2.5 * TICKS_PER_SECOND;
/** How long a bot waits for a gate or the cube; in `free`, for a person to putt; and for its own thoughts. */
const PATIENCE_TICKS = 8 * TICKS_PER_SECOND;

/** The bot whose putt it is. Outside `turns`, people have the first say. */
export function botPutter({ world, plans }: Mind): Player | undefined {
  if (world.phase !== "aiming" || world.mode === "practice") return undefined;
  const bots = botsOf(world);
  if (world.mode === "turns") return bots.find(({ seat }) => seat === world.turn);
  const people = peopleAtHand(world);
  const declined =
    world.mode === "free" &&
    world.tick - plans.since > PATIENCE_TICKS &&
    people.length > 0 &&
    !people.some(isAiming);
  const alone = world.players.every(({ bot }) => bot);
  return alone || declined ? bots[(world.hole + world.strokes) % bots.length] : undefined;
}

function isBarred(world: World, route: Route): boolean {
  const [gate] = gatesAhead(route, world.ball);
  return gate !== undefined && !world.gates[gate];
}

/** A putt is only as good as its near misses. */
function* withMisses(start: World, route: Route, mind: Mind, outcome: Outcome): Thought<Outcome> {
  const { aimDegrees, power } = mind.skill;
  let sum = outcome.left;
  for (const [turn, more] of [
    [1, 0.5],
    [-1, -0.5],
    [0.4, -1],
    [-0.4, 1],
  ] as const) {
    const miss = varied(outcome.putt, turn * aimDegrees, more * power * outcome.putt.power);
    sum += (yield* rehearse(start, miss, route)).left;
  }
  return { ...outcome, left: sum / 5 };
}

function* choosePutt(start: World, route: Route, mind: Mind): Thought<Putt> {
  const heavy = weightOf(route.hole) > HEAVY;
  const found = yield* searchPutts(start, route, heavy ? QUICK_FAN : FAN);
  const best = found.slice(0, heavy ? 1 : FAN.polished + 2);
  const judged: Outcome[] = [];
  for (const outcome of best)
    judged.push(best.length > 1 ? yield* withMisses(start, route, mind, outcome) : outcome);
  return (judged.sort(byLeft)[0] as Outcome).putt;
}

export function* planPutt(mind: Mind, teamRoute: Route): Thought {
  const { dice, skill, plans } = mind;
  yield* idleWhile(() => !botPutter(mind));
  const giveUp = mind.world.tick + PATIENCE_TICKS;
  yield* idleWhile(
    () => mind.world.tick < giveUp && (isBarred(mind.world, teamRoute) || cubeKeys(mind) !== 0),
  );
  const route = isBarred(mind.world, teamRoute)
    ? yield* routeFor(mind, botsOf(mind.world).length)
    : teamRoute;

  const start = imagine(mind.world, route);
  join(start, { type: "join", seat: 0, bot: true });
  yield* waitTicks(start, THINKING_TICKS);
  const meant = yield* choosePutt(start, route, mind);
  const putt = varied(meant, error(dice, skill.aimDegrees), error(dice, skill.power) * meant.power);
  plans.putt = { ...putt, tick: start.tick + error(dice, skill.timingTicks) };
}

/** On a hole too heavy to think through in time, a bot aims straight at the cup. */
export function plannedPutt({ world, plans }: Mind): (Putt & { tick: number }) | undefined {
  plans.askedTick ??= world.tick;
  if (plans.putt || world.tick - plans.askedTick < 3 * PATIENCE_TICKS) return plans.putt;
  return { ...puttAt(world.ball, toVec(holeOf(world).cup), 20), tick: world.tick };
}
