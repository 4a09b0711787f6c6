// Teams of modelled hands. All putt alike, hold plates and steer the cube; they differ in what their pucks do.
import type { Hole } from "@oneball/shared/course/format";
import { createBots } from "@oneball/shared/match/bots/bots";
import { postsOf } from "@oneball/shared/match/bots/duties";
import { MODELLED_HAND } from "@oneball/shared/match/bots/skill";
import { createDice, type Dice } from "@oneball/shared/match/dice";
import type { Input } from "@oneball/shared/match/inputs";
import type { Moment } from "@oneball/shared/match/moments";
import { GHOST_ZONE } from "@oneball/shared/match/pucks";
import { createWorld } from "@oneball/shared/match/round";
import { findRoute, type Route } from "@oneball/shared/match/solver/route";
import { worldOn } from "@oneball/shared/match/solver/solve";
import { finish } from "@oneball/shared/match/solver/thought";
import { step } from "@oneball/shared/match/step";
import { holeOf, type World } from "@oneball/shared/match/world";
import type { Vec } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";

/** Where a helper's cursor goes in this beat, if anywhere new. `place` counts the helpers from 0. */
type Habit = (world: World, place: number, dice: Dice) => Vec | undefined;

/** Two rows that narrow towards the cup, on the side that the ball comes from, just clear of the ghost zone. */
function funnel(world: World, place: number): Vec {
  const [x, y] = holeOf(world).cup;
  const from = world.phase === "aiming" ? world.ball : { x: world.lieX, y: world.lieY };
  const angle = Math.atan2(from.y - y, from.x - x);
  const row = place >> 1;
  const along = GHOST_ZONE + 1 + 5 * row;
  const across = (place % 2 ? 1 : -1) * (10 + 1.5 * row);
  return {
    x: x + along * Math.cos(angle) - across * Math.sin(angle),
    y: y + along * Math.sin(angle) + across * Math.cos(angle),
  };
}

const HABITS = {
  /** A new swipe at the ball's neighbourhood three times a second. */
  flailing: ({ ball, phase }, _, dice) =>
    phase === "rolling" && dice.between(0, 6) === 0
      ? { x: ball.x + dice.between(-40, 40), y: ball.y + dice.between(-40, 40) }
      : undefined,
  parked: funnel,
  /** Small circles, just fast enough to keep the puck solid. */
  jiggled(world, place) {
    const { x, y } = funnel(world, place);
    return { x: x + 1.5 * Math.cos(world.tick / 8 + place), y: y + 1.5 * Math.sin(world.tick / 8 + place) };
  },
} satisfies Record<string, Habit>;

export interface Team {
  size: number;
  pucks: "active" | "unused" | keyof typeof HABITS;
}

/** A helper with a plate to hold keeps to it. */
function habitInputs(world: World, route: Route, habit: Habit, dice: Dice): Input[] {
  const posts = postsOf({ world, route }, world.turn);
  const helpers = world.players.filter(({ seat }) => seat !== world.turn && !posts.has(seat));
  return helpers.flatMap(({ seat }, place): Input[] => {
    const at = habit(world, place, dice);
    return at ? [{ type: "cursor", seat, ...at }] : [];
  });
}

/** One hole in `turns`, to its end. */
export function playHole(
  hole: Hole,
  { size, pucks }: Team,
  seed: number,
  onTick?: (world: World) => void,
): { strokes: number; touches: number } {
  const world = createWorld({ ...worldOn(hole), mode: "turns" });
  const hands = createBots(seed, { ...MODELLED_HAND, touches: pucks === "active" });
  const dice = createDice(~seed);
  const route = finish(findRoute(hole, size));
  const habit =
    pucks === "active" || pucks === "unused"
      ? undefined
      : () => habitInputs(world, route, HABITS[pucks], dice);
  const moments: Moment[] = [];
  step(
    world,
    Array.from({ length: size }, (_, seat) => ({ type: "join", seat, bot: true })),
  );
  for (let wait = dice.between(0, 300); wait > 0; wait--) step(world, []);
  while (world.card.length === 0) {
    const inputs = [...(habit?.() ?? []), ...hands.think(world, Infinity)];
    for (let tick = 0; tick < PATCH_TICKS; tick++) {
      step(world, tick === 0 ? inputs : [], moments);
      onTick?.(world);
    }
  }
  return { strokes: world.strokes, touches: moments.filter(({ kind }) => kind === "touch").length };
}
