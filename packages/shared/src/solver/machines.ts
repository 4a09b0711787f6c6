// Where to stand to run a machine, and which machines the next stroke may meet.
import type { Hole } from "../course/format.ts";
import { type Layout, layoutOf } from "../course/layout.ts";
import { direction, distance, type Vec } from "../motion/exact.ts";
import { FULL_TILT } from "../obstacles/tilts.ts";
import { type PlatePosition, positionsOn } from "./plate-positions.ts";
import { costToGo, type Route } from "./route.ts";

export type HoleMachine = Layout["machines"][number];

/** In centimetres: a machine further than this from the ball is left for a later stroke. */
const IN_RANGE = 260;
/** In centimetres of the route: a machine that the ball has passed by more than this is done with. */
const PASSED = 50;
const JOYSTICK_WAYS = Array.from({ length: 8 }, (_, index) => direction(index * 45));

/** The nearest first. */
export function machinesAhead(route: Route, ball: Vec): HoleMachine[] {
  const isAhead = ({ centre, covers }: HoleMachine): boolean =>
    covers(ball) ||
    (distance(centre, ball) < IN_RANGE && costToGo(route, centre) < costToGo(route, ball) + PASSED);
  return layoutOf(route.hole)
    .machines.filter(isAhead)
    .sort((a, b) => distance(a.centre, ball) - distance(b.centre, ball));
}

/** Each way to run it, as a position for each puck that it takes. A switch has one way. */
export function waysToRun(hole: Hole, { control, plates }: HoleMachine): PlatePosition[][] {
  const positions = positionsOn(hole, plates);
  if (control === "switch") return [positions];
  return JOYSTICK_WAYS.map((way) =>
    positions.map(({ x, y, plate }) => {
      const reach = plate.radius * FULL_TILT;
      return { x: x + way.x * reach, y: y + way.y * reach, plate };
    }),
  );
}

/** The route takes it for a gate, so it is held down with the gates. */
export function isDrawbridge({ state }: HoleMachine): boolean {
  return state === "bridges";
}
