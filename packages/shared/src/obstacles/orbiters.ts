import { type Box, distanceTo, inBox, segment, toVec } from "../geometry/shapes.ts";
import { BALL_RADIUS, MAX_SPEED } from "../motion/ball.ts";
import { cosTurns, distance, TURN, toFloat32, type Vec } from "../motion/exact.ts";
import { type CentredOrbit, centredPosition, type SteeredOrbit, stepSteered } from "../motion/orbit.ts";
import type { Formats, PartOf } from "./formats.ts";
import { addMover, isInReach, type Mover } from "./movers.ts";
import { type Obstacle, WALL_RADIUS } from "./obstacle.ts";
import type { ObstacleSettings, Play } from "./play.ts";

function format({ z, list, between, whole, point, degrees, ticks, movingParts }: Formats) {
  const spin = { startDegrees: degrees.default(0), degreesPerTick: between(-180, 180) };
  const size = between(2, 30).default(5).describe("The radius of its body.");

  const centred = z.strictObject({
    kind: z.literal("centred"),
    at: point.default([0, 0]).describe("The centre, unless there is a parent."),
    parent: whole(0, movingParts).optional().describe("The index of an earlier centred orbiter to circle."),
    shuttle: z
      .strictObject({ to: point, ticks: ticks.min(30) })
      .optional()
      .describe("The centre swings to `to` and back, once in `ticks`."),
    radius: between(0, 300),
    size,
    ...spin,
  });

  const windmill = z.strictObject({
    kind: z.literal("windmill"),
    at: point,
    radius: between(8, 100).describe("The length of a blade."),
    blades: whole(1, 6).default(4),
    ...spin,
    degreesPerTick: between(-6, 6),
  });

  const steered = z.strictObject({
    kind: z.literal("steered"),
    at: point,
    speed: between(0, 40).describe("Centimetres a tick."),
    straightTicks: ticks.default(0).describe("How long it runs straight before it turns."),
    turnTicks: ticks
      .min(1)
      .optional()
      .describe("After this long it runs straight again, instead of circling for good."),
    restartTicks: ticks
      .min(1)
      .optional()
      .describe("It starts again after this long, as it does on leaving the hole."),
    size,
    ...spin,
  });

  return list(z.discriminatedUnion("kind", [centred, windmill, steered]), movingParts);
}

export type Orbiter = PartOf<typeof format>;
type Centred = Orbiter & { kind: "centred" };

/** For a steered orbiter x, y and heading are live. For the others they are the centre and the starting angle. */
export interface Orbit extends CentredOrbit, SteeredOrbit {
  kind: Orbiter["kind"];
  /** When it last started. */
  bornTick: number;
}

type State = { orbits: Orbit[] };
type World = Play & State;

/** An orbit at its start. Sliders overrule its own figures. */
export function startOrbit(orbiter: Orbiter, tick: number, sliders?: ObstacleSettings): Orbit {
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
    bornTick: tick,
  };
  if (!sliders) return orbit;
  const { orbitRadius, orbitStep, droneSpeed, droneStep, droneRun } = sliders;
  return steered
    ? {
        ...orbit,
        speed: droneSpeed,
        degreesPerTick: droneStep,
        straightTicks: Math.round(droneRun / droneSpeed),
      }
    : { ...orbit, radius: orbitRadius, degreesPerTick: orbitStep };
}

/** Only steered orbiters have anything to step. The others are functions of the tick. False if it must restart. */
export function stepDrone(
  orbit: Orbit,
  orbiter: Orbiter & { kind: "steered" },
  tick: number,
  bounds: Box,
): boolean {
  const age = tick - orbit.bornTick - 1;
  stepSteered(orbit, orbiter.turnTicks ? age % (orbit.straightTicks + orbiter.turnTicks) : age);
  orbit.x = toFloat32(orbit.x);
  orbit.y = toFloat32(orbit.y);
  orbit.heading = toFloat32(orbit.heading);
  return age !== orbiter.restartTicks && inBox(bounds, orbit.x, orbit.y);
}

/** How often a centred orbit's angle has advanced by this tick. */
function advancesAt(orbit: Orbit, tick: number): number {
  return tick - orbit.bornTick - 1;
}

/** What a centred orbiter or a windmill turns about at this tick, which may have a fraction. */
export function centreOf(orbiters: Orbiter[], world: World, index: number, tick: number): Vec {
  const orbiter = orbiters[index];
  const orbit = world.orbits[index] as Orbit;
  if (orbiter?.kind !== "centred") return orbit;
  if (orbiter.parent !== undefined && orbiter.parent < index)
    return placeOf(orbiters, world, orbiter.parent, tick);
  if (!orbiter.shuttle) return orbit;
  const { to, ticks } = orbiter.shuttle;
  const share = (1 - cosTurns((tick - world.holeTick) / ticks)) / 2;
  return { x: orbit.x + (to[0] - orbit.x) * share, y: orbit.y + (to[1] - orbit.y) * share };
}

/** Where an orbiter is at this tick; for a windmill, the tip of its first blade. A steered one is where it is now. */
export function placeOf(orbiters: Orbiter[], world: World, index: number, tick: number): Vec {
  const orbit = world.orbits[index] as Orbit;
  if (orbit.kind === "steered") return orbit;
  return centredPosition(centreOf(orbiters, world, index, tick), orbit, advancesAt(orbit, tick));
}

/** The tip of one of a windmill's blades. */
export function bladeTip(orbit: Orbit, blade: number, blades: number, tick: number): Vec {
  const { radius, heading, degreesPerTick } = orbit;
  const turned = { radius, heading: heading + (360 * blade) / blades, degreesPerTick };
  return centredPosition(orbit, turned, advancesAt(orbit, tick));
}

/** False only if a centred orbiter never comes near the ball. `size` covers its body, or all that circles it. */
function mayReach(orbiters: Orbiter[], world: World, index: number, size: number): boolean {
  const { parent = index, shuttle } = orbiters[index] as Centred;
  const orbit = world.orbits[index] as Orbit;
  const reach = size + orbit.radius;
  if (parent < index) return orbiters[parent]?.kind !== "centred" || mayReach(orbiters, world, parent, reach);
  return isInReach(world.ball, orbit, reach + (shuttle ? distance(orbit, toVec(shuttle.to)) : 0));
}

function addBlades(movers: Mover[], { ball, tick }: Play, orbit: Orbit, blades: number): void {
  if (!isInReach(ball, orbit, orbit.radius + WALL_RADIUS)) return;
  const tipSpeed = (orbit.radius * Math.abs(orbit.degreesPerTick) * TURN) / 360;
  const reach = WALL_RADIUS + BALL_RADIUS + MAX_SPEED + tipSpeed + 1;
  for (let blade = 0; blade < blades; blade++) {
    const from = bladeTip(orbit, blade, blades, tick - 1);
    if (distanceTo(segment(orbit, from), ball.x, ball.y) > reach) continue;
    addMover(movers, ball, orbit, from, orbit, bladeTip(orbit, blade, blades, tick), WALL_RADIUS);
  }
}

/** Moving one of these starts the orbiters of its kind again. */
const SLIDERS_OF: Record<Orbiter["kind"], (keyof ObstacleSettings)[]> = {
  centred: ["orbitRadius", "orbitStep"],
  windmill: ["orbitRadius", "orbitStep"],
  steered: ["droneSpeed", "droneStep", "droneRun"],
};

export const ORBITERS = {
  format,
  cost: { ticks: 1 / 3, bytes: 0 },
  state: {
    name: "orbits",
    wire: [
      {
        kind: "string",
        x: "float32",
        y: "float32",
        heading: "float32",
        degreesPerTick: "float64",
        radius: "float64",
        speed: "float64",
        straightTicks: "uint16",
        bornTick: "uint32",
      },
    ],
    start: ({ orbiters }, tick, sliders) => orbiters.map((orbiter) => startOrbit(orbiter, tick, sliders)),
  },
  movingParts: ({ orbiters }) =>
    orbiters.map((orbiter) => ({ count: orbiter.kind === "windmill" ? orbiter.blades : 1, at: orbiter.at })),
  limitError({ orbiters }, limits) {
    const ancestors: number[] = [];
    for (const [index, orbiter] of orbiters.entries()) {
      const parent = orbiter.kind === "centred" ? orbiter.parent : undefined;
      const count = parent === undefined ? 0 : 1 + (ancestors[parent] ?? 0);
      if (count > limits.ancestors)
        return { cause: "tooManyAncestors", path: ["orbiters", index, "parent"], at: toVec(orbiter.at) };
      ancestors.push(count);
    }
    return undefined;
  },
  errors({ orbiters }, { add }) {
    for (const [index, orbiter] of orbiters.entries()) {
      if (orbiter.kind !== "centred" || orbiter.parent === undefined) continue;
      const found = orbiter.parent < index && orbiters[orbiter.parent]?.kind === "centred";
      add(!found && "noParent", orbiter.at, index, "parent");
    }
  },
  layOut: ({ orbiters }, { bounds }) => ({
    step(world, { movers, sliders }) {
      const { ball, tick } = world;
      for (let index = 0; index < orbiters.length; index++) {
        const orbiter = orbiters[index] as Orbiter;
        const orbit = world.orbits[index] as Orbit;
        if (orbiter.kind === "steered") {
          const from = { x: orbit.x, y: orbit.y };
          if (!stepDrone(orbit, orbiter, tick, bounds))
            world.orbits[index] = startOrbit(orbiter, tick, sliders);
          else if (movers && orbit.bornTick < tick && isInReach(ball, from, orbiter.size + orbit.speed))
            addMover(movers, ball, from, from, orbit, orbit, orbiter.size);
        } else if (movers && orbiter.kind === "windmill") addBlades(movers, world, orbit, orbiter.blades);
        else if (movers && orbiter.kind === "centred" && mayReach(orbiters, world, index, orbiter.size)) {
          const from = placeOf(orbiters, world, index, tick - 1);
          const to = placeOf(orbiters, world, index, tick);
          addMover(movers, ball, from, from, to, to, orbiter.size);
        }
      }
    },
    tune(world, changed) {
      for (const [index, orbiter] of orbiters.entries()) {
        if (SLIDERS_OF[orbiter.kind].some((slider) => slider in changed))
          world.orbits[index] = startOrbit(orbiter, world.tick, world.settings);
      }
    },
    // Round orbiters hop over a resting ball.
    obstructs: ({ orbits }, spot) =>
      orbits.some(
        (orbit) =>
          orbit.kind === "windmill" && distance(orbit, spot) < orbit.radius + (WALL_RADIUS + BALL_RADIUS),
      ),
  }),
} satisfies Obstacle<{ orbiters: Orbiter[] }, State>;
