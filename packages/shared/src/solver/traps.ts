// Places where the ball can come to rest, and that no putt leaves: a deep bowl, or the far end of a one-way tunnel.

import type { Hole } from "../course/format.ts";
import { layoutOf } from "../course/layout.ts";
import { crosses, segment } from "../geometry/shapes.ts";
import { SEATS, type World } from "../match/world.ts";
import { direction, distance, type Vec } from "../motion/exact.ts";
import { elevationAt } from "../obstacles/slopes.ts";
import { findRoute, type Route, tollAhead } from "./route.ts";
import { puttAtCup } from "./search.ts";
import { setUp } from "./setups.ts";
import { type Putt, simulate } from "./simulate.ts";
import { lineFromTee } from "./solve.ts";
import type { Task } from "./task.ts";

/** Lies count as one within this many centimetres across and of height, if no wall is between them. */
const SAME_LIE = 15;
const SAME_HEIGHT = 3;

function fan(directions: number, powers: number[]): Putt[] {
  return powers.flatMap((power, row) =>
    Array.from({ length: directions }, (_, at) => ({
      ...direction((360 * (at + row / powers.length)) / directions),
      power,
    })),
  );
}

/** A few putts from every lie find the others. Many more must fail before a lie is called a trap. */
const FEW_PUTTS = fan(10, [1, 0.4]);
const MANY_PUTTS = fan(90, [1, 0.7, 0.45, 0.2]);

interface Lie {
  world: World;
  height: number;
  /** With a brick cracked, the same spot is another lie. */
  toll: number;
  tried?: Putt[];
  /** The other lies that a putt from here has reached. */
  exits: Set<Lie>;
  /** Putts lead from here to the cup, or back to the tee. */
  free: boolean;
  trap?: boolean;
}

function reachable(from: Lie): Set<Lie> {
  const reached = new Set([from]);
  for (const lie of reached) for (const exit of lie.exits) reached.add(exit);
  return reached;
}

/** The lie that this world's ball counts as, which is added to the list if it is new. */
function lieOf(lies: Lie[], route: Route, world: World): Lie {
  const { hole } = route;
  const { ball } = world;
  const height = elevationAt(hole, ball.x, ball.y).height + ball.z;
  const { solids, barriers } = layoutOf(hole);
  const toll = tollAhead(route, ball, world);
  const known = lies.find((lie) => {
    if (lie.toll !== toll) return false;
    if (distance(lie.world.ball, ball) > SAME_LIE || Math.abs(lie.height - height) > SAME_HEIGHT)
      return false;
    const path = segment(lie.world.ball, ball);
    return ![solids, barriers].some((lines) => lines.some((line) => crosses(path, line)));
  });
  if (known) return known;
  // However many strokes it took to get here, the hole must not be given up.
  const lie = { world: { ...world, strokes: 0 }, height, toll, exits: new Set<Lie>(), free: false };
  lies.push(lie);
  return lie;
}

function* tryPutts(lies: Lie[], from: Lie, putts: Putt[], route: Route): Task {
  const thorough = putts === MANY_PUTTS;
  from.tried = putts;
  const ready = yield* setUp({ world: from.world, inputs: [] }, route, thorough);
  for (const { world: start } of thorough ? ready : ready.slice(0, 1)) {
    for (const putt of [puttAtCup(route, start.ball), ...putts]) {
      const { world } = yield* simulate(start, putt, route);
      const to = world.phase === "aiming" ? lieOf(lies, route, world) : from;
      if (to !== from) from.exits.add(to);
      // The tee is free as soon as any putt leaves it: from there on, it is the solver's question.
      from.free ||= world.phase === "sunk" || to.free || (from === lies[0] && to !== from);
      if (from.free && thorough) return;
    }
  }
}

/** The smallest group of lies that the putts tried so far never leave: the bottom of a trap, unless more do. */
function* smallestClosed(lies: Lie[]): Task<Lie[] | undefined> {
  let smallest: Lie[] | undefined;
  for (const lie of lies.filter(({ free, tried }) => tried && !free)) {
    const reached = [...reachable(lie)];
    yield reached.length;
    lie.free = reached.some(({ free }) => free);
    const closed = reached.every(({ free, tried, trap }) => tried && !free && !trap);
    if (closed && reached.length < (smallest?.length ?? Infinity)) smallest = reached;
  }
  return smallest;
}

/** Adds one spot to `traps` for each trap that it finds, as soon as it is sure. */
export function* findTraps(hole: Hole, traps: Vec[]): Task {
  const start = lineFromTee(hole);
  const route = yield* findRoute(hole, SEATS);
  const lies: Lie[] = [];
  lieOf(lies, route, start.world);

  for (let explored = 0; ; ) {
    // A dead end is looked into at once, as the budget may not last for the rest of a large hole.
    for (let deadEnd = false; !deadEnd && explored < lies.length; ) {
      const lie = lies[explored++] as Lie;
      yield* tryPutts(lies, lie, FEW_PUTTS, route);
      deadEnd = lie.exits.size === 0;
    }
    for (let group = yield* smallestClosed(lies); group; group = yield* smallestClosed(lies)) {
      const doubtful = group.find(({ tried }) => tried !== MANY_PUTTS);
      if (doubtful) yield* tryPutts(lies, doubtful, MANY_PUTTS, route);
      else {
        const { x, y } = (group[0] as Lie).world.ball;
        traps.push({ x, y });
        for (const lie of group) lie.trap = true;
      }
    }
    if (explored === lies.length) return;
  }
}
