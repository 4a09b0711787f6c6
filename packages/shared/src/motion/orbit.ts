import { direction, type Vec } from "./exact.ts";

export interface CentredOrbit {
  radius: number;
  /** Degrees: where it starts. */
  heading: number;
  degreesPerTick: number;
}

/**
 * Where a centred orbiter stands once its angle has advanced this many times, which is one less than
 * the ticks that it has run. Nothing adds up from tick to tick, so nothing drifts.
 */
export function centredPosition(centre: Vec, orbit: CentredOrbit, advances: number): Vec {
  const { x, y } = direction(orbit.heading + orbit.degreesPerTick * advances);
  return { x: centre.x + orbit.radius * x, y: centre.y + orbit.radius * y };
}

export interface SteeredOrbit {
  x: number;
  y: number;
  /** Degrees: where it goes next. */
  heading: number;
  speed: number;
  degreesPerTick: number;
  straightTicks: number;
}

/** Moves, then turns. `age` is the number of ticks that it has run before this one. */
export function stepSteered(orbit: SteeredOrbit, age: number): void {
  const { x, y } = direction(orbit.heading);
  orbit.x += orbit.speed * x;
  orbit.y += orbit.speed * y;
  if (age >= orbit.straightTicks) orbit.heading = (orbit.heading + orbit.degreesPerTick) % 360;
}
