import { inLane, type Lane, pointIn } from "../geometry/lanes.ts";
import { toVec } from "../geometry/shapes.ts";
import { direction } from "../motion/exact.ts";
import type { Formats, PartOf } from "./formats.ts";
import { approach, drive, isOn, type WiredObstacle } from "./machines.ts";
import type { Travel } from "./obstacle.ts";
import { platesOf } from "./plates.ts";
import type { Play } from "./play.ts";

const format = ({ parts, between, point, degrees, wires, machines }: Formats) =>
  parts(machines, {
    at: point,
    degrees,
    length: between(20, 400).default(80),
    width: between(10, 200).default(40),
    push: between(0.01, 0.2).default(0.06).describe("Centimetres a tick, added in each tick."),
    plates: wires,
  }).describe("Each stands at `at`, and blows down a lane towards `degrees`.");

export type Fan = PartOf<typeof format>;
type State = { winds: number[] };

/** To start or stop. */
const SPIN_TICKS = 8;

export function windOf({ at, degrees, length, width }: Fan): Lane {
  return { start: toVec(at), way: direction(degrees), length, width };
}

export const FANS = {
  format,
  cost: { ticks: 1 / 8, bytes: 1000 },
  /** From 0 to 1. */
  state: { name: "winds", wire: ["float32"], start: ({ fans }): number[] => fans.map(() => 0) },
  warnings({ fans }, { add, isOnCourse }) {
    for (const [index, fan] of fans.entries()) {
      const spots = [0.1, 0.5, 0.9].map((share) => pointIn(windOf(fan), fan.length * share));
      add(!spots.some(({ x, y }) => isOnCourse([x, y])) && "unreachable", fan.at, index);
    }
  },
  layOut(hole, { machines }) {
    const fans = hole.fans.map((fan, index) => {
      const [lane, plates] = [windOf(fan), platesOf(hole, fan)];
      machines.push({
        control: "switch",
        plates,
        centre: pointIn(lane, lane.length / 2),
        covers: (spot) => inLane(lane, spot),
        state: "winds",
        index,
      });
      return { lane, plates, push: fan.push };
    });
    function blow(world: Play & State, travel: Travel): void {
      for (const [index, { lane, push }] of fans.entries()) {
        const strength = push * (world.winds[index] as number);
        if (strength > 0 && inLane(lane, world.ball))
          drive(world, travel, lane.way.x * strength, lane.way.y * strength);
      }
    }
    return {
      step(world, { report }) {
        for (const [index, { plates }] of fans.entries()) {
          const [before, on] = [world.winds[index] as number, isOn(world, plates)];
          world.winds[index] = approach(before, Number(on), 1 / SPIN_TICKS);
          if (on && before === 0) report("fan", 0);
        }
      },
      push: blow,
      pushInAir: blow,
      disturbs: (spot) => fans.some(({ lane }) => inLane(lane, spot)),
    };
  },
} satisfies WiredObstacle<{ fans: Fan[] }, State>;
