import { type Forecast, forecast } from "@oneball/shared/judge/forecast";
import { cloneWorld, type World } from "@oneball/shared/match/world";
import { distance, TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import type { Task } from "@oneball/shared/solver/task";

/** The most that a frame spends, in steps. A roll that takes more is worked out over several frames. */
const FRAME_STEPS = 3000;
/** In centimetres. The rules are exact, so a ball further than this from its forecast has left it. */
const ON_PATH = 0.001;
/** While a player moves the cube or a tilting floor, the forecast is made again only once in this many ticks. */
const REFRESH_TICKS = 6;
export const FADE_TICKS = 1.8 * TICKS_PER_SECOND;
const MOST_FADING = 3;

/** The forecast that this seat's touch put an end to, at this tick. */
export interface Replaced {
  forecast: Forecast;
  seat: number;
  tick: number;
}

export interface Forecasts {
  /** The tick that the ball has reached. */
  tick: number;
  /** There is none while the ball rests, or while a new one is being worked out. */
  current?: Forecast;
  /** The oldest first. */
  replaced: Replaced[];
}

function holds({ path, tick }: Forecast, world: World): boolean {
  const expected = path[world.tick - tick];
  return expected !== undefined && distance(expected, world.ball) < ON_PATH;
}

/** What players move into the ball's way changes its future before it leaves its path. */
function obstaclesDiffer(a: World, b: World): boolean {
  for (let index = 0; index < a.gates.length; index++) if (a.gates[index] !== b.gates[index]) return true;
  for (let index = 0; index < a.plates.length; index++)
    if (!a.plates[index] !== !b.plates[index]) return true;
  if (a.leans.some(({ x, y }, index) => x !== b.leans[index]?.x || y !== b.leans[index]?.y)) return true;
  return (
    a.cube.x !== b.cube.x || a.cube.y !== b.cube.y || a.cube.yaw !== b.cube.yaw || a.cube.roll !== b.cube.roll
  );
}

/**
 * Keeps the rolling ball's forecast up to date, given each frame's exact world, and always returns the same
 * object. It finds touches in the worlds and not the events, since only a world shows one that the server
 * has taken back.
 */
export function createForecaster(): (world: World) => Forecasts {
  const forecasts: Forecasts = { tick: 0, replaced: [] };
  const { replaced } = forecasts;
  /** The world that the newest forecast began from, and the rest of its work. */
  let start: World | undefined;
  let task: Task<Forecast> | undefined;
  /** A bit for each seat. */
  let spent = 0;

  function noteTouches(world: World): void {
    const before = spent;
    spent = 0;
    for (const player of world.players) if (player.spent) spent |= 1 << player.seat;
    if (world.phaseTick !== start?.phaseTick) {
      forecasts.current = task = undefined;
      replaced.length = 0;
    } else if (spent !== before) {
      task = undefined;
      replaced.splice(0, Infinity, ...replaced.filter(({ seat }) => spent & (1 << seat)));
      const toucher = world.players.find(({ seat }) => spent & ~before & (1 << seat));
      if (toucher && forecasts.current)
        replaced.push({ forecast: forecasts.current, seat: toucher.seat, tick: world.tick });
    }
  }

  function refresh(world: World): void {
    if (forecasts.current && !holds(forecasts.current, world)) forecasts.current = undefined;
    const isStale = start && world.tick - start.tick >= REFRESH_TICKS && obstaclesDiffer(start, world);
    if (!task && (!forecasts.current || isStale)) {
      start = cloneWorld(world);
      task = forecast(start);
    }
    for (let steps = 0; task && steps < FRAME_STEPS; ) {
      const next = task.next();
      if (!next.done) steps += next.value;
      else [forecasts.current, task] = [holds(next.value, world) ? next.value : undefined, undefined];
    }
  }

  return (world) => {
    forecasts.tick = world.tick;
    if (world.holeTick !== start?.holeTick) replaced.length = 0;
    if (world.phase === "rolling") {
      noteTouches(world);
      refresh(world);
    } else forecasts.current = task = undefined;
    while (replaced[0] && (replaced.length > MOST_FADING || world.tick - replaced[0].tick >= FADE_TICKS))
      replaced.shift();
    return forecasts;
  };
}
