// A machine acts on the ball for a while, so what its operators did is judged once the ball has left it.
import { layoutOf } from "../course/layout.ts";
import { cloneWorld, holeOf, type World } from "../match/world.ts";
import { operatorsOf } from "../obstacles/machines.ts";
import { startObstacles } from "../obstacles/state.ts";
import type { HoleMachine } from "../solver/machines.ts";

/** The ball's way through one machine. */
export interface Run {
  /** The world as the ball came, had nobody been at the machine. */
  before: World;
  after: World;
  seats: Set<number>;
}

function unattended(world: World, machine: HoleMachine, seats: Set<number>): World {
  for (const player of world.players) if (seats.has(player.seat)) player.steering = false;
  for (const plate of machine.plates) world.plates[plate] = 0;
  const { state, index } = machine;
  (world[state] as unknown[])[index] = (startObstacles(holeOf(world), world.tick)[state] as unknown[])[index];
  return world;
}

/**
 * Call the result after each step. It returns the runs that have ended, one at most for each machine in a
 * stroke. A touch ends a run too: then `untouched` is the world from just before it.
 */
export function watchRuns(): (world: World, untouched: World | undefined) => Run[] {
  const open = new Map<HoleMachine, Omit<Run, "after">>();
  const judged = new Set<HoleMachine>();
  let holeTick: number | undefined;

  return (world, untouched) => {
    const hole = holeOf(world);
    const isRolling = world.phase === "rolling";
    if (world.holeTick !== holeTick) open.clear();
    holeTick = world.holeTick;
    const ended: Run[] = [];
    for (const machine of layoutOf(hole).machines) {
      const isIn = isRolling && world.hiddenTicks === 0 && machine.covers(world.ball);
      let run = open.get(machine);
      if (run && (!isIn || untouched)) {
        const { before, seats } = run;
        open.delete(machine);
        run = undefined;
        if (seats.size > 0) {
          judged.add(machine);
          ended.push({
            before: unattended(before, machine, seats),
            after: untouched ?? cloneWorld(world),
            seats,
          });
        }
      }
      if (!isIn || judged.has(machine)) continue;
      run ??= { before: cloneWorld(world), seats: new Set() };
      open.set(machine, run);
      for (const { seat } of operatorsOf(world, hole, machine.plates)) run.seats.add(seat);
    }
    if (!isRolling) judged.clear();
    return ended;
  };
}
