import type { Hole } from "../course/format.ts";
import { type Layout, layoutOf } from "../course/layout.ts";
import { operatorsOf } from "../obstacles/machines.ts";
import type { Mover } from "../obstacles/movers.ts";
import type { Tick } from "../obstacles/obstacle.ts";
import { type GameEvents, report } from "./events.ts";
import { rulesOf } from "./modes/table.ts";
import { creditAssist } from "./scoring.ts";
import type { Settings } from "./settings.ts";
import type { World } from "./world.ts";

/** The sliders belong to the practice green. A match is always played on the hole's own figures. */
export function slidersOf(world: World): Settings | undefined {
  return rulesOf(world.mode).practiceGreen ? world.settings : undefined;
}

/** Returns what has moved within reach of a rolling ball. */
export function stepObstacles(world: World, { rules }: Layout, events: GameEvents): Mover[] {
  const movers: Mover[] = [];
  if (rules.step.length === 0) return movers;
  const tick: Tick = {
    movers: world.phase === "rolling" ? movers : undefined,
    sliders: slidersOf(world),
    report: (kind, speed) => report(events, world, kind, speed),
    creditAssist: (seat) => creditAssist(world, seat),
  };
  for (const step of rules.step) step(world, tick);
  return movers;
}

/** For a ball that drops within reach of a running machine: the judge's verdict would come too late for the card. */
export function creditOperators(world: World, hole: Hole): void {
  for (const { covers, plates } of layoutOf(hole).machines)
    if (covers(world.ball))
      for (const { seat } of operatorsOf(world, hole, plates)) creditAssist(world, seat);
}
