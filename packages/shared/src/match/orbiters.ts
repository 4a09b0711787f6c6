import type { Hole, Orbiter } from "../course/format.ts";
import { layoutOf } from "../course/layout.ts";
import { inBox } from "../geometry/shapes.ts";
import { cosTurns, toFloat32, type Vec } from "../motion/exact.ts";
import { centredPosition, stepSteered } from "../motion/orbit.ts";
import { holeOf, type Orbit, type World } from "./world.ts";

/** An orbit at its start. On the practice green the sliders set its figures. */
export function startOrbit(world: World, orbiter: Orbiter): Orbit {
  const steered = orbiter.kind === "steered";
  const orbit = {
    kind: orbiter.kind,
    x: toFloat32(orbiter.at[0]),
    y: toFloat32(orbiter.at[1]),
    heading: toFloat32(orbiter.startDegrees),
    degreesPerTick: orbiter.degreesPerTick,
    radius: steered ? 0 : orbiter.radius,
    speed: steered ? orbiter.speed : 0,
    straightTicks: steered ? orbiter.straightTicks : 0,
    bornTick: world.tick,
  };
  if (world.mode !== "practice") return orbit;
  const { orbitRadius, orbitStep, droneSpeed, droneStep, droneRun } = world.settings;
  return steered
    ? {
        ...orbit,
        speed: droneSpeed,
        degreesPerTick: droneStep,
        straightTicks: Math.round(droneRun / droneSpeed),
      }
    : { ...orbit, radius: orbitRadius, degreesPerTick: orbitStep };
}

/** Only steered orbiters have anything to step. The others are functions of the tick. */
export function stepOrbiters(world: World, hole: Hole): void {
  for (let index = 0; index < world.orbits.length; index++) {
    const orbiter = hole.orbiters[index];
    if (orbiter?.kind !== "steered") continue;
    const orbit = world.orbits[index] as Orbit;
    const age = world.tick - orbit.bornTick - 1;
    stepSteered(orbit, orbiter.turnTicks ? age % (orbit.straightTicks + orbiter.turnTicks) : age);
    orbit.x = toFloat32(orbit.x);
    orbit.y = toFloat32(orbit.y);
    orbit.heading = toFloat32(orbit.heading);
    if (age === orbiter.restartTicks || !inBox(layoutOf(hole).bounds, orbit.x, orbit.y)) {
      world.orbits[index] = startOrbit(world, orbiter);
    }
  }
}

/** How often a centred orbit's angle has advanced by this tick. */
export function advancesAt(orbit: Orbit, tick: number): number {
  return tick - orbit.bornTick - 1;
}

/** What a centred orbiter or a windmill turns about at this tick, which may have a fraction. */
export function centreAt(world: World, index: number, tick: number): Vec {
  const orbiter = holeOf(world).orbiters[index];
  const orbit = world.orbits[index] as Orbit;
  if (orbiter?.kind !== "centred") return orbit;
  if (orbiter.parent !== undefined && orbiter.parent < index) return orbiterAt(world, orbiter.parent, tick);
  if (!orbiter.shuttle) return orbit;
  const { to, ticks } = orbiter.shuttle;
  const share = (1 - cosTurns((tick - world.holeTick) / ticks)) / 2;
  return { x: orbit.x + (to[0] - orbit.x) * share, y: orbit.y + (to[1] - orbit.y) * share };
}

/** Where an orbiter is at this tick; for a windmill, the tip of its first blade. A steered one is where it is now. */
export function orbiterAt(world: World, index: number, tick: number): Vec {
  const orbit = world.orbits[index] as Orbit;
  if (orbit.kind === "steered") return orbit;
  return centredPosition(centreAt(world, index, tick), orbit, advancesAt(orbit, tick));
}

/** The tip of one of a windmill's blades. */
export function bladeTip(orbit: Orbit, blade: number, blades: number, tick: number): Vec {
  const { radius, heading, degreesPerTick } = orbit;
  const turned = { radius, heading: heading + (360 * blade) / blades, degreesPerTick };
  return centredPosition(orbit, turned, advancesAt(orbit, tick));
}
