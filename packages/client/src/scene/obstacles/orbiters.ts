import { rulesOf } from "@oneball/shared/match/modes/table";
import { LIVE_POSES } from "@oneball/shared/match/poses";
import { BALL_RADIUS } from "@oneball/shared/motion/ball";
import { clamp, direction, distance, type Vec } from "@oneball/shared/motion/exact";
import type { Orbit, Orbiter } from "@oneball/shared/obstacles/orbiters";
import { CORAL, type Colour, GOLD, INK, WHITE } from "../colours.ts";
import { OWN, type Piece } from "../paint/lit-material.ts";
import { globe } from "../paint/mesh-builder.ts";
import {
  type DrawPart,
  decay,
  type FrameContext,
  ORIGIN,
  SHADOW,
  shadowOf,
  towards,
} from "../play/frame-context.ts";
import { beam, post } from "./timber.ts";
import { drawTrail } from "./trails.ts";

const CRATERS = [
  [0.35, 0.3, 0.3],
  [-0.42, 0.1, 0.22],
  [0.05, -0.48, 0.26],
  [-0.2, 0.62, 0.17],
] as const;
/** No seat has this colour, so a drone is not taken for a puck. */
const HULL = 0x5a5488;
const DRONE = 0xff6a5e;
const MOONS = [0xffe066, 0x9fd0ff, 0xffa8d8];

function colourOf({ kind }: Orbiter, index: number): Colour {
  return kind === "steered" ? DRONE : (MOONS[index % MOONS.length] as Colour);
}

/** The rules let an orbiter pass a resting ball, so the picture lifts it over. From 0 to 1. */
function hopOf({ world }: FrameContext, at: Vec, size: number): number {
  const gap = distance(at, world.ball) - size - BALL_RADIUS;
  return world.phase === "rolling" && gap > -1 ? 0 : Math.sqrt(clamp(1 - gap / 9, 0, 1));
}

const MOON: Piece = (builder) => {
  builder.lathe(globe(1, 0, OWN, 12), 20);
  for (const [x, y, radius] of CRATERS) {
    const up = Math.sqrt(1 - x * x - y * y) - radius * 0.72;
    builder.lathe(globe(radius, up, 0xa898b8, 4), 8, { x, y });
  }
};

const SAUCER: Piece = (builder) => {
  builder.lathe(
    [
      [0.6, 0, INK],
      [1, 0.28, OWN],
      [0.95, 0.45, OWN],
      [0.5, 0.65, OWN],
    ],
    18,
  );
  builder.lathe(globe(0.52, 0.6, DRONE, 8, 0.7).slice(4), 14);
  for (let lamp = 0; lamp < 6; lamp++)
    builder.lathe(globe(0.15, 0.5, GOLD, 4, 1), 6, towards(ORIGIN, direction(lamp * 60), 0.8));
};

const MILL: Piece = (builder) => {
  builder.lathe(
    [
      [2.2, 3, OWN],
      [4, 4.8, OWN],
      [4, 4.8, WHITE],
      [3, 12, WHITE],
    ],
    8,
  );
  builder.lathe(
    [
      [3, 12, INK],
      [4.6, 12, OWN],
      [4.6, 12, OWN],
      [2.6, 15.6, OWN],
      [0, 18, OWN],
    ],
    8,
  );
  builder.lathe(globe(0.9, 18.4, GOLD), 8);
};

function drawWindmill(frame: FrameContext, orbit: Orbit, blades: number): void {
  const { world, ground, put } = frame;
  const { bladeTip } = frame.players.poses ?? LIVE_POSES;
  ground.disc(orbit, orbit.radius + 1.5, INK, 0.08);
  for (let blade = 0; blade < blades; blade++) {
    const tip = bladeTip(orbit, blade, blades, world.tick);
    ground.line(shadowOf(frame, orbit, 2), shadowOf(frame, tip, 2), 2, SHADOW, 0.35, 0.9);
    beam(frame, orbit, tip, [CORAL, WHITE], 1.15);
    post(frame, tip, CORAL, 1, 1.15);
  }
  ground.line(orbit, shadowOf(frame, orbit, 13), 3, SHADOW, 0.3, 1);
  put(MILL, { at: orbit, colour: CORAL });
}

function drawRound(
  frame: FrameContext,
  orbiter: Orbiter & { size: number },
  index: number,
  memory: number[],
): void {
  const { kind, size } = orbiter;
  const { world, ground, terrain, pixel, put } = frame;
  const { centreAt, orbiterAt } = frame.players.poses ?? LIVE_POSES;
  const orbit = world.orbits[index] as Orbit;
  const at = orbiterAt(world, index, world.tick);
  const colour = colourOf(orbiter, index);
  const lift = decay(frame, memory, 0, hopOf(frame, at, size), 20) * (2 * BALL_RADIUS + 2.5);

  ground.disc(shadowOf(frame, at, lift + size * 0.5), size * 0.95, SHADOW, 0.36, 1 + lift * 0.2);
  const height = terrain.heightAt(at) + lift;
  if (kind === "steered") {
    const way = direction(orbit.heading);
    ground.dots(at, towards(at, way, size + 11), 0.6, colour, 0.9, 3);
    const angle = (orbit.heading * Math.PI) / 180;
    put(SAUCER, { at, height: height + 0.4, size, colour: HULL, angle, glow: 0.4 });
    return;
  }
  const centre = centreAt(world, index, world.tick);
  ground.arcs(centre, orbit.radius, Math.max(0.4, pixel), WHITE, 0.4, 0.4, Math.ceil(orbit.radius * 1.4));
  ground.disc(centre, 1.1, WHITE, 0.8);
  ground.disc(at, size + 2, colour, 0.3 * frame.palette.night, 4);
  put(MOON, { at, height: height + size * 0.7, size, colour, angle: frame.time + index, glow: 0.5 });
}

export const drawOrbiter: DrawPart<"orbiters"> = (frame, orbiter, index, memory) => {
  const orbit = frame.world.orbits[index];
  if (!orbit) return;
  if (rulesOf(frame.world.mode).practiceGreen) drawTrail(frame, orbiter, index, colourOf(orbiter, index));
  if (orbiter.kind === "windmill") drawWindmill(frame, orbit, orbiter.blades);
  else drawRound(frame, orbiter, index, memory);
};
