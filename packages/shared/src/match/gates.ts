import type { Hole } from "../course/format.ts";
import { type Gate, layoutOf } from "../course/layout.ts";
import { distanceTo } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { length } from "../motion/exact.ts";
import { type GameEvents, report } from "./events.ts";
import { creditAssist } from "./scoring.ts";
import type { Player, World } from "./world.ts";

type Plate = Hole["plates"][number];

export function presses({ steering, spring }: Player, { at, radius }: Plate): boolean {
  return steering && length(spring.x - at[0], spring.y - at[1]) <= radius;
}

export function pressPlates(world: World, hole: Hole): void {
  for (let index = 0; index < hole.plates.length; index++) {
    const plate = hole.plates[index] as Plate;
    let pucks = 0;
    for (const player of world.players) if (presses(player, plate)) pucks++;
    world.plates[index] =
      pucks >= plate.pucks ? plate.holdTicks + 1 : Math.max(0, (world.plates[index] ?? 0) - 1);
  }
}

/** A gate never closes on the ball. Whoever holds it open while the ball goes through has an assist. */
export function swingGates(world: World, hole: Hole, events: GameEvents): void {
  if (hole.gates.length === 0) return;
  const { gates } = layoutOf(hole);
  for (let index = 0; index < gates.length; index++) {
    const gate = gates[index] as Gate;
    const wasOpen = world.gates[index];
    const passing = !!wasOpen && distanceTo(gate, world.ball.x, world.ball.y) < gate.radius + BALL_RADIUS;
    const open = passing || (gate.plates.length > 0 && gate.plates.every((plate) => world.plates[plate]));
    world.gates[index] = open;
    if (open !== wasOpen) report(events, world, "gate", 0);
    if (!passing || world.phase !== "rolling") continue;
    for (const player of world.players) {
      const holds = (plate: number): boolean => presses(player, hole.plates[plate] as Plate);
      if (gate.plates.some(holds)) creditAssist(world, player.seat);
    }
  }
}
