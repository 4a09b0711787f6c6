// Drawbridges and ferries lay green over the water, wherever they are at the time.
import { cornersOfLane, type Lane } from "../geometry/lanes.ts";
import { boxOf, type Point } from "../geometry/shapes.ts";
import type { Checker } from "./checks.ts";
import type { Shapes, Surface } from "./obstacle.ts";

type Ground<State> = Pick<Shapes<State>, "surfaces" | "decks">;

export function deckOver(lane: Lane): Surface {
  const points = cornersOfLane(lane);
  return { kind: "green", points, box: boxOf(points) };
}

/** The ground as it is in this tick. */
export function groundNow<State>(ground: Ground<State>, world: State): Pick<Ground<State>, "surfaces"> {
  if (ground.decks.length === 0) return ground;
  const decks = ground.decks.map(({ now }) => now(world)).filter((deck) => deck !== undefined);
  return { surfaces: decks.concat(ground.surfaces) };
}

/** The ground with a deck everywhere that one can go, which is what the route to the cup follows. */
export function groundBridged<State>(ground: Ground<State>): Pick<Ground<State>, "surfaces"> {
  if (ground.decks.length === 0) return ground;
  return { surfaces: [...ground.decks.map(({ span }) => span), ...ground.surfaces] };
}

/** Warns if the ball could not roll on or off at this end of a deck. */
export function checkBank({ add, whyNotAt }: Checker, bank: Point, index: number, end: "from" | "to"): void {
  add(whyNotAt(bank) && "noBank", bank, index, end);
}
