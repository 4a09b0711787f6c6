// From plans to inputs: the same cursors and putts that a person sends.

import type { Cursor, Input } from "../match/inputs.ts";
import { rulesOf } from "../match/modes/table.ts";
import { cursorOf } from "../match/players.ts";
import { isAsleep } from "../match/pucks.ts";
import { isAiming } from "../match/putting.ts";
import { type Player, playerAt, type World } from "../match/world.ts";
import { distance, length, TICKS_PER_SECOND, type Vec } from "../motion/exact.ts";
import { type Putt, rollOf } from "../solver/simulate.ts";
import { cubeKeys, platePositionsOf } from "./duties.ts";
import { assignCrews, isOperator, offMachines, operatorCursor } from "./operators.ts";
import { botPutter, plannedPutt } from "./putter.ts";
import { type BotState, botsOf, type Forecast } from "./state.ts";
import { clearOfBall, isSwinging, straightOn, swingCursor, waitingPlace } from "./swings.ts";

/** A person has this long to take the cube before a bot does. */
const CUBE_FROM_TICKS = 1.5 * TICKS_PER_SECOND;

interface Arrow extends Putt {
  letGo: boolean;
}

/** In `together` the bots draw the mean of the people's arrows, so they never pull the stroke off it. */
function peoplesArrow(world: World): Arrow | undefined {
  const aiming = world.players.filter((player) => !player.bot && isAiming(player));
  const x = aiming.reduce((sum, { aimX }) => sum + aimX, 0);
  const y = aiming.reduce((sum, { aimY }) => sum + aimY, 0);
  const size = length(x, y);
  if (size === 0) return undefined;
  return {
    x: x / size,
    y: y / size,
    power: size / aiming.length,
    letGo: aiming.every(({ locked }) => locked),
  };
}

function arrowOf(state: BotState, putter: Player | undefined): Arrow | undefined {
  const { world } = state;
  if (!putter) return rulesOf(world.mode).combinesAims ? peoplesArrow(world) : undefined;
  const putt = plannedPutt(state);
  return putt && { ...putt, letGo: world.tick >= putt.tick };
}

/** A cursor is sent only when it changes, so resting bots cause no patches. */
function hasChanged(bot: Player, { x, y, aim: [aimX, aimY] = [0, 0], keys = 0 }: Cursor): boolean {
  return (
    distance({ x, y }, cursorOf(bot)) > 0.1 ||
    keys !== bot.keys ||
    length(aimX - bot.aimX, aimY - bot.aimY) > 0.001
  );
}

/** `forecast` is the ball's path as the bots expect it to be. */
function helpingCursor({ world, plans, route, skill }: BotState, bot: Player, forecast?: Forecast): Vec {
  if (!skill.touches || bot.spent) return cursorOf(bot);
  if (world.phase === "aiming" && route) return waitingPlace(route, world.ball, bot.seat);
  const touch = plans.touches.get(bot.seat);
  if (!forecast || (!touch && isAsleep(world, bot))) return cursorOf(bot);
  const wanted = touch && plans.forecast ? swingCursor(touch, plans.forecast, world.tick) : cursorOf(bot);
  if (touch && isSwinging(touch, world.tick)) return wanted;
  return clearOfBall(wanted, bot.spring, forecast, world.tick, world.settings);
}

export function botInputs(state: BotState): Input[] {
  const { world, plans } = state;
  const bots = botsOf(world);
  const putter = botPutter(state);
  const platePositions = platePositionsOf(state, putter?.seat ?? world.putter);
  assignCrews(state, platePositions, putter);
  const arrow = arrowOf(state, putter);
  const steerer = playerAt(world, world.cube.holder) ?? bots.find((bot) => bot !== putter) ?? putter;
  const isStale = !plans.forecast || plans.diverged;
  const forecast =
    world.phase === "rolling" && isStale && state.skill.defers
      ? straightOn(world.ball, world.tick)
      : plans.forecast;

  return bots.flatMap((bot): Input[] => {
    const { seat } = bot;
    const { x, y } =
      operatorCursor(state, bot) ??
      platePositions.get(seat) ??
      offMachines(world, bot === putter ? cursorOf(bot) : helpingCursor(state, bot, forecast));
    const cursor: Cursor = { x, y };
    const keys = bot === steerer && world.tick - plans.since >= CUBE_FROM_TICKS ? cubeKeys(state) : 0;
    if (keys) cursor.keys = keys;
    const drawn = bot === putter || rulesOf(world.mode).combinesAims ? arrow : undefined;
    if (drawn) cursor.aim = [drawn.x * drawn.power, drawn.y * drawn.power];

    const isUnsteered = (platePositions.has(seat) || isOperator(state, seat)) && !bot.steering;
    const inputs: Input[] =
      hasChanged(bot, cursor) || isUnsteered ? [{ type: "cursor", seat, ...cursor }] : [];
    if (drawn?.letGo && (!bot.locked || inputs.length > 0)) inputs.push(rollOf(drawn, seat));
    return inputs;
  });
}
