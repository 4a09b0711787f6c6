import { distanceTo, segment, toVec } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { TICKS_PER_SECOND } from "../motion/exact.ts";
import { checkLengths } from "./checks.ts";
import type { Formats, PartOf } from "./formats.ts";
import { isOn, type WiredObstacle } from "./machines.ts";
import { type Barrier, WALL_RADIUS } from "./obstacle.ts";
import { type Plate, platesOf, presses } from "./plates.ts";

const format = ({ parts, point, movingParts, wires }: Formats) =>
  parts(movingParts, {
    from: point,
    to: point,
    plates: wires.describe("The gate is open while all of these are down."),
  });

/** A barrier that plates open. The hinge of a drawbridge is one too. */
export interface Gate extends Barrier<{ gates: boolean[] }> {
  /** By their index in the hole. */
  plates: number[];
}

export function isGate(barrier: object): barrier is Gate {
  return "plates" in barrier;
}

/** Far longer than any stroke. */
const HELD_TICKS = 10 * 60 * TICKS_PER_SECOND;

/** For a simulation without pucks: the plates of a gate or a machine stay down, as if a team stood on them. */
export function holdPlatesDown(world: { plates: number[] }, { plates }: Pick<Gate, "plates">): void {
  for (const plate of plates) world.plates[plate] = HELD_TICKS;
}

export const GATES = {
  format,
  cost: { ticks: 1 / 16, bytes: 680 },
  /** True while open. */
  state: { name: "gates", wire: ["boolean"], start: ({ gates }): boolean[] => gates.map(() => false) },
  warnings: ({ gates }, checker) => checkLengths(gates, checker),
  layOut(hole, { barriers }) {
    const gates = hole.gates.map(
      ({ from, to, plates }, index): Gate => ({
        ...segment(toVec(from), toVec(to)),
        radius: WALL_RADIUS,
        isShut: (world) => !world.gates[index],
        plates: platesOf(hole, { plates }),
      }),
    );
    barriers.push(...gates);
    return {
      // A gate never closes on the ball. Whoever holds it open while the ball goes through has an assist.
      step(world, { report, creditAssist }) {
        for (let index = 0; index < gates.length; index++) {
          const gate = gates[index] as Gate;
          const wasOpen = world.gates[index];
          const passing =
            !!wasOpen && distanceTo(gate, world.ball.x, world.ball.y) < gate.radius + BALL_RADIUS;
          const open = passing || isOn(world, gate.plates);
          world.gates[index] = open;
          if (open !== wasOpen) report("gate", 0);
          if (!passing || world.phase !== "rolling") continue;
          for (const player of world.players) {
            const holds = (plate: number): boolean => presses(player, hole.plates[plate] as Plate);
            if (gate.plates.some(holds)) creditAssist(player.seat);
          }
        }
      },
    };
  },
} satisfies WiredObstacle<{ gates: PartOf<typeof format>[] }, { gates: boolean[] }>;
