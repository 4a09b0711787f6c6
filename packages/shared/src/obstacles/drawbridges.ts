import {
  cornersOfLane,
  distanceAlong,
  inLane,
  type Lane,
  laneBetween,
  partOf,
  pointIn,
} from "../geometry/lanes.ts";
import { crosses, segment } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { direction } from "../motion/exact.ts";
import { hasLength } from "./checks.ts";
import { checkBank, deckOver } from "./decks.ts";
import type { Formats, PartOf } from "./formats.ts";
import { approach, drive, isOn, operatorsOf, type WiredObstacle } from "./machines.ts";
import { type Barrier, WALL_RADIUS } from "./obstacle.ts";
import { platesOf } from "./plates.ts";
import type { Play } from "./play.ts";

const format = ({ parts, between, point, wires, machines }: Formats) =>
  parts(machines, {
    from: point,
    to: point,
    width: between(12, 100).default(30),
    plates: wires,
  }).describe("Decks over water, hinged at `to`. Each is down while it runs.");

type Drawbridge = PartOf<typeof format>;

export interface Bridge {
  /** How far it is raised. */
  degrees: number;
  /** The ball is on it. */
  laden: boolean;
}

type State = { bridges: Bridge[] };

const RAISED: Bridge = { degrees: 75, laden: false };
/** Raised, it stands no taller than this many centimetres, or it would hide the green behind it. */
export const RAISED_HEIGHT = 34;
const DEGREES_PER_TICK = 2.5;
/** A ball can roll onto it while it is this low. */
const DOWN_DEGREES = 2.5;
/** Under a ball it rises only this far, and more slowly. */
const TIPPED_DEGREES = 10;
const LADEN_DEGREES_PER_TICK = 1.25;
/** Centimetres a tick, added towards the hinge in each tick: when down, so that no ball stops on it; and when tipped. */
const DOWN_PULL = 0.006;
const TIPPED_PULL = 0.05;
const HINGE_REACH = WALL_RADIUS + BALL_RADIUS;
/** The route must go by the hinge, where it learns that the plates are needed, and not over a side. */
const SIDE_TOLL = 1000;
const LONGEST = 200;

export function spanOf({ from, to, width }: Drawbridge): Lane {
  return laneBetween(from, to, width);
}

/** For drawing: how many centimetres a tipped deck has lifted the ball. The rules keep it level. */
export function liftOfDeck(hole: { drawbridges: Drawbridge[] }, { bridges, ball }: Play & State): number {
  const index = bridges.findIndex(({ laden }) => laden);
  if (index < 0) return 0;
  const lane = spanOf(hole.drawbridges[index] as Drawbridge);
  const out = inLane(lane, ball) ? lane.length - distanceAlong(lane, ball) : 0;
  return out * direction((bridges[index] as Bridge).degrees).y;
}

const bears = ({ degrees, laden }: Bridge): boolean => laden || degrees <= DOWN_DEGREES;

export const DRAWBRIDGES = {
  format,
  cost: { ticks: 1 / 4, bytes: 3130 },
  state: {
    name: "bridges",
    wire: [{ degrees: "float32", laden: "boolean" }],
    start: ({ drawbridges }): Bridge[] => drawbridges.map(() => ({ ...RAISED })),
  },
  errors({ drawbridges }, { add }) {
    for (const [index, bridge] of drawbridges.entries())
      add(spanOf(bridge).length > LONGEST && "longBridge", bridge.from, index);
  },
  warnings({ drawbridges }, checker) {
    for (const [index, { from, to }] of drawbridges.entries()) {
      checker.add(!hasLength([from, to]) && "noLength", from, index);
      checkBank(checker, from, index, "from");
      checkBank(checker, to, index, "to");
    }
  },
  layOut(hole, { barriers, decks, machines }) {
    const bridges = hole.drawbridges.map((drawbridge, index) => {
      const [lane, plates] = [spanOf(drawbridge), platesOf(hole, drawbridge)];
      const [a, b, c, d] = cornersOfLane(lane);
      const isDown = (world: State): boolean => bears(world.bridges[index] as Bridge);
      // With `plates`, the route and the bots take it for a gate.
      const hinge: Barrier<State> & { plates: number[] } = {
        ...segment(b, c),
        radius: WALL_RADIUS,
        height: Math.min(lane.length, RAISED_HEIGHT),
        isShut: (world) => !isDown(world),
        plates,
      };
      barriers.push(hinge);
      const span = deckOver(lane);
      decks.push({ span, now: (world) => (isDown(world) ? span : undefined) });
      machines.push({
        control: "switch",
        plates,
        centre: pointIn(lane, lane.length / 2),
        covers: (spot) => inLane(lane, spot),
        state: "bridges",
        index,
      });
      // It never rises into a ball that is beside its hinge, either.
      const near = { ...partOf(lane, 0, lane.length + HINGE_REACH), width: lane.width + 2 * HINGE_REACH };
      return { lane, near, plates, sides: [segment(a, b), segment(c, d)] };
    });
    return {
      step(world, { report, creditAssist }) {
        for (const [index, { near, plates }] of bridges.entries()) {
          const bridge = world.bridges[index] as Bridge;
          const before = bridge.degrees;
          bridge.laden = world.phase === "rolling" && bears(bridge) && inLane(near, world.ball);
          if (isOn(world, plates)) bridge.degrees = approach(before, 0, DEGREES_PER_TICK);
          else if (bridge.laden) bridge.degrees = approach(before, TIPPED_DEGREES, LADEN_DEGREES_PER_TICK);
          else bridge.degrees = approach(before, RAISED.degrees, DEGREES_PER_TICK);
          if (bridge.degrees !== before && (before === 0 || before === RAISED.degrees))
            report("drawbridge", 0);
          if (bridge.laden) for (const { seat } of operatorsOf(world, hole, plates)) creditAssist(seat);
        }
      },
      push(world, travel) {
        for (const [index, { lane }] of bridges.entries()) {
          const { degrees, laden } = world.bridges[index] as Bridge;
          const pull = DOWN_PULL + (TIPPED_PULL * degrees) / TIPPED_DEGREES;
          if (laden && inLane(lane, world.ball)) drive(world, travel, lane.way.x * pull, lane.way.y * pull);
        }
      },
      obstructs: (_, spot) => bridges.some(({ lane }) => inLane(lane, spot)),
      toll: (path) =>
        bridges.some(({ sides }) => sides.some((side) => crosses(path, side))) ? SIDE_TOLL : 0,
    };
  },
} satisfies WiredObstacle<{ drawbridges: Drawbridge[] }, State>;
