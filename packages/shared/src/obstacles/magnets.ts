import { toVec } from "../geometry/shapes.ts";
import { distance, length, type Vec } from "../motion/exact.ts";
import type { Formats, PartOf } from "./formats.ts";
import { approach, drive, isOn, type WiredObstacle } from "./machines.ts";
import type { Travel } from "./obstacle.ts";
import { platesOf } from "./plates.ts";
import type { Play } from "./play.ts";

const format = ({ parts, between, point, wires, machines }: Formats) =>
  parts(machines, {
    at: point,
    radius: between(15, 150).default(45).describe("How far it reaches."),
    pull: between(0.01, 0.2).default(0.07).describe("Centimetres a tick, added in each tick."),
    plates: wires,
  }).describe("Each pulls the ball towards `at`, and catches a slow one there.");

type Magnet = PartOf<typeof format>;
type State = { charges: number[] };

/** Within this many centimetres of its centre, the pull fades and a slow ball is braked. */
export const MAGNET_CORE = 6;
const CATCH_SPEED = 1.4;
/** The share of its velocity that such a ball loses in a tick. */
const BRAKE = 0.2;
/** To start or stop. It is short, so that letting go is sharp. */
const CHARGE_TICKS = 4;

export const MAGNETS = {
  format,
  cost: { ticks: 1 / 8, bytes: 900 },
  /** From 0 to 1. */
  state: { name: "charges", wire: ["float32"], start: ({ magnets }): number[] => magnets.map(() => 0) },
  warnings({ magnets }, { add, whyNotAt }) {
    for (const [index, { at }] of magnets.entries())
      add(whyNotAt(at) === "inWater" && "wetMagnet", at, index);
  },
  layOut(hole, { machines }) {
    const magnets = hole.magnets.map((magnet, index) => {
      const [centre, plates] = [toVec(magnet.at), platesOf(hole, magnet)];
      const covers = (spot: Vec): boolean => distance(centre, spot) < magnet.radius;
      machines.push({ control: "switch", plates, centre, covers, state: "charges", index });
      return { centre, plates, covers, pull: magnet.pull };
    });
    function attract(world: Play & State, travel: Travel): void {
      const { ball } = world;
      for (const [index, { centre, covers, pull }] of magnets.entries()) {
        const charge = world.charges[index] as number;
        if (charge === 0 || !covers(ball)) continue;
        const far = distance(centre, ball);
        if (far < MAGNET_CORE && length(ball.vx, ball.vy) < CATCH_SPEED) {
          ball.vx *= 1 - BRAKE * charge;
          ball.vy *= 1 - BRAKE * charge;
        }
        const strength = (pull * charge) / Math.max(far, MAGNET_CORE);
        drive(world, travel, (centre.x - ball.x) * strength, (centre.y - ball.y) * strength);
      }
    }
    return {
      step(world, { report }) {
        for (const [index, { plates }] of magnets.entries()) {
          const [before, on] = [world.charges[index] as number, isOn(world, plates)];
          world.charges[index] = approach(before, Number(on), 1 / CHARGE_TICKS);
          if (on && before === 0) report("magnet", 0);
        }
      },
      push: attract,
      pushInAir: attract,
      disturbs: (spot) => magnets.some(({ covers }) => covers(spot)),
    };
  },
} satisfies WiredObstacle<{ magnets: Magnet[] }, State>;
