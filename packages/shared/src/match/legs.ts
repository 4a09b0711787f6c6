import type { Layout } from "../course/layout.ts";
import { near } from "../geometry/grid.ts";
import { type Point, shareAlong } from "../geometry/shapes.ts";
import { leaveIn, stretchesOver } from "../geometry/stretches.ts";
import { advanceBall, type Ball } from "../motion/ball.ts";
import type { Exit, Leg, Travel } from "../obstacles/obstacle.ts";
import { passCup } from "./cup.ts";
import { type GameEvents, report } from "./events.ts";
import { takesOff } from "./ground.ts";
import type { World } from "./world.ts";

/** What the legs of one tick share. */
export interface CourseTravel extends Travel {
  /** The nearest one. */
  cup: Point;
  layout: Layout;
}

export type LegEnd = ReturnType<Exit["take"]> | "sunk";

/** A lost ball is last seen where it was lost, and not on the far side. */
function fallAlong(ball: Ball, { brinkGrid, outline }: Layout, leg: Leg): Exit | undefined {
  if (near(brinkGrid, leg.ax, leg.ay).length === 0) return undefined;
  const outside = stretchesOver([{ points: outline }], leg).find(({ on }) => !on);
  return (
    outside && {
      share: outside.from,
      take() {
        leaveIn(ball, leg, outside);
        return "fall";
      },
    }
  );
}

/** Rolls the ball straight on for this share of a tick. Of all that would take it away, the first met does. */
export function rollLeg(
  world: World,
  travel: CourseTravel,
  ticks: number,
  events: GameEvents,
): LegEnd | undefined {
  const { ball } = world;
  const { cup, layout } = travel;
  const { x: ax, y: ay } = ball;
  advanceBall(ball, ticks);
  if (ball.flying || (ball.x === ax && ball.y === ay)) return undefined;
  const leg = { ax, ay, bx: ball.x, by: ball.y, ticks };
  if (layout.levels.length > 0 && takesOff(world, layout, leg)) {
    report(events, world, "takeOff");
    return undefined;
  }
  if (layout.rules.afterTravel.length > 0) travel.legs.push(leg);

  let exit = fallAlong(ball, layout, leg);
  for (const cross of layout.rules.cross) {
    const other = cross(world, travel, leg);
    if (other && other.share < (exit?.share ?? Infinity)) exit = other;
  }
  if (!exit || shareAlong(leg, cup[0], cup[1]) < exit.share) {
    const pass = passCup(cup, ball, leg);
    if (pass === "sunk") return pass;
    if (pass) report(events, world, pass);
  }
  return exit?.take();
}
