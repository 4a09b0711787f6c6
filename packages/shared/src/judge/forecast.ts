import { layoutOf } from "../course/layout.ts";
import { levelAt } from "../geometry/levels.ts";
import { cloneWorld, holeOf, type World } from "../match/world.ts";
import type { Ball } from "../motion/ball.ts";
import type { Vec } from "../motion/exact.ts";
import type { ObstacleState } from "../obstacles/table.ts";
import { stepWhile } from "../solver/stepping.ts";
import type { Task } from "../solver/task.ts";

export interface PathPoint extends Pick<Ball, "x" | "y" | "z" | "flying"> {
  /** The ball comes down on the ground here. */
  lands?: boolean;
}

/** How the stroke under way will go if no puck touches the ball again. */
export interface Forecast {
  tick: number;
  /** The ball's place at that tick and at each one after it. In a tunnel it waits at the exit. */
  path: PathPoint[];
  end: "rest" | "sunk" | "splash" | "fall";
  /** Where the next putt will be from. */
  lie: Vec;
  /** As the stroke leaves them. */
  obstacles: ObstacleState;
}

/** The pucks go on holding their plates. */
export function* forecast(start: World): Task<Forecast> {
  const { plates, cube } = holeOf(start);
  const players = plates.length > 0 || cube ? start.players : [];
  const world = cloneWorld({ ...start, players, mode: "free", card: [], strokes: 1 });
  for (const player of world.players) player.spent = true;
  const path: PathPoint[] = [];
  const { levels } = layoutOf(holeOf(world));
  let falling = false;
  yield* stepWhile(world, () => {
    const { x, y, z, vz, flying } = world.ball;
    const lands = falling && world.phase === "rolling" && z === levelAt(levels, x, y);
    path.push({ x, y, z, flying, lands });
    falling = vz < 0;
    return world.phase === "rolling";
  });
  const { phase } = world;
  const end = phase === "sunk" || phase === "splash" || phase === "fall" ? phase : "rest";
  const isLost = end === "splash" || end === "fall";
  const { x, y } = path.at(-1) as Vec;
  return {
    tick: start.tick,
    path,
    end,
    lie: isLost ? { x: world.lieX, y: world.lieY } : { x, y },
    obstacles: world,
  };
}
