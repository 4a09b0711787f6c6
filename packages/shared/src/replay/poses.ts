// A track holds no curves for centred orbiters and windmills: version 1 of the file defines where they are,
// by the formulas below. They must not follow the rules. Rules that move them otherwise need a new version.
import type { Hole } from "../course/format.ts";
import type { Poses } from "../match/poses.ts";
import { holeOf, type World } from "../match/world.ts";
import { cosTurns, direction, type Vec } from "../motion/exact.ts";
import type { Orbit } from "../obstacles/orbiters.ts";
import { isOn, valuesAt } from "./curves.ts";
import type { Track } from "./format.ts";

/** More than this in one tick is a drone's restart, or its heading wrapping round. */
const DRONE_JUMP = 45;

export function orbitsAt({ orbiters }: Hole, { drones, holeTick }: Track, tick: number): Orbit[] {
  let drone = 0;
  return orbiters.map((orbiter) => {
    const { kind, at, startDegrees, degreesPerTick } = orbiter;
    const path = kind === "steered" && drones[drone++];
    const [x = at[0], y = at[1], heading = startDegrees] = path ? valuesAt(path, tick, DRONE_JUMP) : [];
    const radius = kind === "steered" ? 0 : orbiter.radius;
    return { kind, x, y, heading, degreesPerTick, radius, speed: 0, straightTicks: 0, bornTick: holeTick };
  });
}

function onCircle(centre: Vec, orbit: Orbit, tick: number, aheadDegrees = 0): Vec {
  const { x, y } = direction(
    orbit.heading + aheadDegrees + orbit.degreesPerTick * (tick - orbit.bornTick - 1),
  );
  return { x: centre.x + orbit.radius * x, y: centre.y + orbit.radius * y };
}

function orbiterAt(world: World, index: number, tick: number): Vec {
  return onCircle(centreAt(world, index, tick), world.orbits[index] as Orbit, tick);
}

function centreAt(world: World, index: number, tick: number): Vec {
  const orbiter = holeOf(world).orbiters[index];
  const { x, y, bornTick } = world.orbits[index] as Orbit;
  const { parent = index, shuttle } = orbiter?.kind === "centred" ? orbiter : {};
  if (parent < index) return orbiterAt(world, parent, tick);
  const [toX, toY] = shuttle?.to ?? [x, y];
  const share = shuttle ? (1 - cosTurns((tick - bornTick) / shuttle.ticks)) / 2 : 0;
  return { x: x + (toX - x) * share, y: y + (toY - y) * share };
}

/** For the worlds that `worldAt` makes of this track. */
export function posesOf({ pucks }: Track): Poses {
  return {
    isIntangible: ({ tick }, player) =>
      pucks.some(
        ({ seat, seated, ghost }) => seat === player.seat && isOn(seated, tick) && isOn(ghost, tick),
      ),
    centreAt,
    orbiterAt,
    bladeTip: (orbit, blade, blades, tick) => onCircle(orbit, orbit, tick, (360 * blade) / blades),
  };
}
