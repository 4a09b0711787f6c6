import { inLane, type Lane, partOf } from "../geometry/lanes.ts";
import { toVec } from "../geometry/shapes.ts";
import { direction, length, type Vec } from "../motion/exact.ts";
import type { Formats, PartOf } from "./formats.ts";
import { approach, drive, isOn, type WiredObstacle } from "./machines.ts";
import { type Plate, platesOf, presses } from "./plates.ts";
import type { Play } from "./play.ts";

const format = ({ parts, between, point, degrees, wires, machines }: Formats) =>
  parts(machines, {
    at: point,
    degrees: degrees.default(0),
    length: between(20, 400).default(80),
    width: between(20, 400).default(80),
    pull: between(0.01, 0.1).default(0.04).describe("Centimetres a tick, added in each tick at full tilt."),
    plates: wires,
  }).describe("Floors that lean the way that the pucks stand from the middles of their plates.");

export type Tilt = PartOf<typeof format>;

/** A puck this far out on a plate, as a share of its radius, tilts the floor fully. */
export const FULL_TILT = 0.5;
/** From level to full tilt. */
const TILT_TICKS = 10;
/** On a smaller plate, a swinging puck is too hard to keep to one side. */
const LEAST_PLATE_RADIUS = 14;

export function floorOf({ at, degrees, length, width }: Tilt): Lane {
  return partOf({ start: toVec(at), way: direction(degrees), length, width }, -length / 2, length / 2);
}

/** The mean of where the pucks stand. Downhill, and at most 1 long. */
function leanAsked(world: Play, plates: Plate[]): Vec {
  let [x, y, count] = [0, 0, 0];
  for (const plate of plates) {
    for (const puck of world.players) {
      if (!presses(puck, plate)) continue;
      x += (puck.spring.x - plate.at[0]) / (plate.radius * FULL_TILT);
      y += (puck.spring.y - plate.at[1]) / (plate.radius * FULL_TILT);
      count++;
    }
  }
  const scale = Math.max(1, count, length(x, y));
  return { x: x / scale, y: y / scale };
}

export const TILTS = {
  format,
  cost: { ticks: 1 / 8, bytes: 1000 },
  state: {
    name: "leans",
    wire: [{ x: "float32", y: "float32" }],
    start: ({ tilts }): Vec[] => tilts.map(() => ({ x: 0, y: 0 })),
  },
  warnings(hole, { add }) {
    for (const [index, { at, plates }] of hole.tilts.entries()) {
      const isSmall = ({ id, radius }: Plate): boolean => plates.includes(id) && radius < LEAST_PLATE_RADIUS;
      add(hole.plates.some(isSmall) && "smallPlate", at, index, "plates");
    }
  },
  layOut(hole, { machines }) {
    const tilts = hole.tilts.map((tilt, index) => {
      const [floor, plates] = [floorOf(tilt), platesOf(hole, tilt)];
      machines.push({
        control: "joystick",
        plates,
        centre: toVec(tilt.at),
        covers: (spot) => inLane(floor, spot),
        state: "leans",
        index,
      });
      return {
        floor,
        plates,
        pull: tilt.pull,
        controls: plates.flatMap((plate) => hole.plates[plate] ?? []),
      };
    });
    return {
      step(world, { report }) {
        for (const [index, { plates, controls }] of tilts.entries()) {
          const lean = world.leans[index] as Vec;
          const asked = leanAsked(world, isOn(world, plates) ? controls : []);
          if (lean.x === 0 && lean.y === 0 && (asked.x !== 0 || asked.y !== 0)) report("tilt", 0);
          lean.x = approach(lean.x, asked.x, 1 / TILT_TICKS);
          lean.y = approach(lean.y, asked.y, 1 / TILT_TICKS);
        }
      },
      push(world, travel) {
        for (const [index, { floor, pull }] of tilts.entries()) {
          const { x, y } = world.leans[index] as Vec;
          if (inLane(floor, world.ball)) drive(world, travel, x * pull, y * pull);
        }
      },
      disturbs: (spot) => tilts.some(({ floor }) => inLane(floor, spot)),
    };
  },
} satisfies WiredObstacle<{ tilts: Tilt[] }, { leans: Vec[] }>;
