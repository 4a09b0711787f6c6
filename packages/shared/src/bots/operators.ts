// Which bots stand by which machine, and their cursors. A machine that a person is at is left to them.
import { layoutOf } from "../course/layout.ts";
import { toVec } from "../geometry/shapes.ts";
import { cursorOf } from "../match/players.ts";
import { isAsleep } from "../match/pucks.ts";
import { holeOf, type Player, type World } from "../match/world.ts";
import { distance, length, type Vec } from "../motion/exact.ts";
import { type Plate, presses } from "../obstacles/plates.ts";
import { type HoleMachine, isDrawbridge, machinesAhead } from "../solver/machines.ts";
import { type PlatePosition, positionsOn } from "../solver/plate-positions.ts";
import { puttAt } from "../solver/search.ts";
import { type BotState, botsOf, type Crew } from "./state.ts";

/** A puck takes this long to step on or off a plate. */
export const STEP_TICKS = 9;
/** It waits this many centimetres outside the rim, and steps as far inside it. */
const STEP = 5;
/** A person's cursor this many centimetres from a plate's rim is waiting to press it. */
const WAITING = 20;
/** The cursor leads a puck by this many times its distance, less this many ticks of its speed, so that it does not swing past. */
const LEAD = 2;
const BRAKE_TICKS = 24;

function isAtPlate(world: World, player: Player, plate: Plate): boolean {
  const isWaiting =
    !isAsleep(world, player) && distance(cursorOf(player), toVec(plate.at)) < plate.radius + WAITING;
  return isWaiting || presses(player, plate);
}

/** The spot this far from a position, on the side away from the machine. */
function outwards({ centre }: HoleMachine, position: PlatePosition, far: number): Vec {
  const way = puttAt(centre, toVec(position.plate.at));
  return { x: position.x + way.x * far, y: position.y + way.y * far };
}

/** Call on every patch. `busy` has the places of the bots that hold gates and drawbridges, by seat. */
export function assignCrews(state: BotState, busy: Map<number, Vec>, putter: Player | undefined): void {
  const { world, route, plans, skill } = state;
  const { crews, forecast } = plans;
  if (!route || !skill.touches || layoutOf(route.hole).machines.length === 0) return;
  const isOnPath = ({ covers }: HoleMachine): boolean =>
    !forecast || plans.diverged || forecast.path.slice(world.tick - forecast.tick).some(covers);
  const wanted = machinesAhead(route, world.ball).filter(isOnPath);
  const free = new Set(
    botsOf(world).filter((bot) => bot !== putter && !busy.has(bot.seat) && !plans.touches.has(bot.seat)),
  );
  const before = new Map(crews);
  crews.clear();

  // A crew keeps its machine, though the ball comes nearer to another.
  for (const machine of wanted.sort((a, b) => Number(before.has(b)) - Number(before.has(a)))) {
    const positions = positionsOn(route.hole, machine.plates);
    const isTaken = world.players.some(
      (player) => !player.bot && positions.some(({ plate }) => isAtPlate(world, player, plate)),
    );
    const isBridge = isDrawbridge(machine);
    if (isTaken || (!isBridge && free.size < positions.length)) continue;
    const seats = positions.flatMap((position, index) => {
      if (isBridge) return [...busy].find(([, place]) => distance(place, position) === 0)?.[0] ?? [];
      const far = (bot: Player): number =>
        bot.seat === before.get(machine)?.seats[index] ? -1 : distance(bot.spring, position);
      const nearest = [...free].sort((a, b) => far(a) - far(b))[0] as Player;
      free.delete(nearest);
      return nearest.seat;
    });
    if (seats.length === positions.length)
      crews.set(machine, Object.assign(before.get(machine) ?? {}, { seats }));
  }
}

export function isOperator({ plans }: BotState, seat: number): boolean {
  return [...plans.crews.values()].some(({ seats }) => seats.includes(seat));
}

function leadTo({ spring }: Player, goal: Vec): Vec {
  if (distance(spring, goal) < 1 && length(spring.vx, spring.vy) < 0.1) return goal;
  return {
    x: goal.x + LEAD * (goal.x - spring.x) - BRAKE_TICKS * spring.vx,
    y: goal.y + LEAD * (goal.y - spring.y) - BRAKE_TICKS * spring.vy,
  };
}

function placeIn(world: World, machine: HoleMachine, { run }: Crew, index: number): Vec | undefined {
  const hole = holeOf(world);
  const middle = positionsOn(hole, machine.plates)[index] as PlatePosition;
  const soon = world.tick + STEP_TICKS;
  const isRunning = !!run && soon >= run.from && soon < run.until;
  if (machine.control === "joystick") return (isRunning && run.positions[index]) || middle;
  if (isDrawbridge(machine) && (!run || isRunning)) return undefined;
  const { radius, pucks } = middle.plate;
  return outwards(
    machine,
    middle,
    isRunning ? Math.max(0, radius / pucks - STEP) : radius * (pucks > 1 ? 4 / 3 : 1) + STEP,
  );
}

/** Undefined unless this bot is at a machine. One that only holds a drawbridge down has its place already. */
export function operatorCursor({ world, plans }: BotState, bot: Player): Vec | undefined {
  for (const [machine, crew] of plans.crews) {
    const index = crew.seats.indexOf(bot.seat);
    const place = index < 0 ? undefined : placeIn(world, machine, crew, index);
    if (place) return leadTo(bot, place);
  }
  return undefined;
}

/** The cursor or, if its puck would run a machine by accident there, a spot beside that plate. */
export function offMachines(world: World, cursor: Vec): Vec {
  const hole = holeOf(world);
  for (const machine of layoutOf(hole).machines) {
    for (const { plate } of positionsOn(hole, machine.plates)) {
      const centre = toVec(plate.at);
      if (distance(cursor, centre) < plate.radius + STEP)
        return outwards(machine, { ...centre, plate }, 2 * (plate.radius + STEP));
    }
  }
  return cursor;
}
