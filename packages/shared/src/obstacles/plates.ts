import { length } from "../motion/exact.ts";
import type { Formats, PartOf } from "./formats.ts";
import type { Obstacle } from "./obstacle.ts";
import type { Puck } from "./play.ts";

const format = ({ parts, between, whole, point, ticks, movingParts, plateId }: Formats) =>
  parts(movingParts, {
    id: plateId,
    at: point,
    radius: between(5, 40).default(10),
    pucks: whole(1, 2).default(1).describe("How many it takes to hold it down."),
    holdTicks: ticks.default(0).describe("How long it stays down after the pucks leave."),
  });

export type Plate = PartOf<typeof format>;

/** The fields of a hole whose parts are worked from plates. Each part counts as moving, and has its wires checked. */
export const WIRED_FIELDS = [
  "gates",
  "flippers",
  "fans",
  "drawbridges",
  "ferries",
  "tilts",
  "magnets",
] as const;
export type WiredField = (typeof WIRED_FIELDS)[number];

export interface Wired {
  /** Their ids. */
  plates: string[];
}

/** By their index in the hole. */
export function platesOf(hole: { plates: Plate[] }, { plates }: Wired): number[] {
  return plates.map((id) => hole.plates.findIndex((plate) => plate.id === id));
}

export function presses({ steering, spring }: Puck, { at, radius }: Plate): boolean {
  return steering && length(spring.x - at[0], spring.y - at[1]) <= radius;
}

export const PLATES = {
  format,
  cost: { ticks: 1 / 16, bytes: 0 },
  /** The ticks until each one rises. */
  state: { name: "plates", wire: ["uint16"], start: ({ plates }): number[] => plates.map(() => 0) },
  movingParts: ({ plates }) => plates.map(({ at }) => ({ count: 1, at })),
  errors({ plates }, { add }) {
    const ids = new Set<string>();
    for (const [index, { id, at }] of plates.entries()) {
      add(ids.has(id) && "repeatedPlate", at, index, "id");
      ids.add(id);
    }
  },
  warnings(hole, { add, beyondPucks }) {
    const used = new Set(WIRED_FIELDS.flatMap((field) => hole[field].flatMap(({ plates }) => plates)));
    for (const [index, { id, at, radius }] of hole.plates.entries()) {
      add(!used.has(id) && "idlePlate", at, index);
      add(beyondPucks(at) > radius && "farPlate", at, index);
    }
  },
  layOut: ({ plates }) => ({
    step(world) {
      for (let index = 0; index < plates.length; index++) {
        const plate = plates[index] as Plate;
        let pucks = 0;
        for (const player of world.players) if (presses(player, plate)) pucks++;
        world.plates[index] =
          pucks >= plate.pucks ? plate.holdTicks + 1 : Math.max(0, (world.plates[index] ?? 0) - 1);
      }
    },
  }),
} satisfies Obstacle<{ plates: Plate[] } & Record<WiredField, Wired[]>, { plates: number[] }>;
