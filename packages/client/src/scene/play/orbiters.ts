import type { Orbiter } from "@oneball/shared/course/format";
import { bladeTip, centreAt, orbiterAt } from "@oneball/shared/match/orbiters";
import type { Orbit } from "@oneball/shared/match/world";
import { BALL_RADIUS } from "@oneball/shared/motion/ball";
import { clamp, distance, type Vec } from "@oneball/shared/motion/exact";
import { globe } from "../paint/mould.ts";
import { OWN, type Pieces } from "../paint/toy.ts";
import { blend, CORAL, GOLD, INK, WHITE } from "../themes.ts";
import { type Actor, ease, ORIGIN, SHADOW, type Shot, shadowOf } from "./shot.ts";
import type { Timber } from "./timber.ts";

const MOONS = [0xffe08a, 0xbfd8ff, 0xffb8d8];
const DRONE = 0xff6a5e;
/** On the practice green a trail is long enough to show a whole figure. In a match it only tells the heading. */
const TRAIL_TICKS = { practice: 200, match: 16 };

type Trail = (Vec & { tick: number })[];

/** The rules let an orbiter pass a resting ball, so the picture lifts it over. From 0 to 1. */
function hopOf({ world }: Shot, at: Vec, size: number): number {
  const gap = distance(at, world.ball) - size - BALL_RADIUS;
  return world.phase === "rolling" && gap > -1 ? 0 : Math.sqrt(clamp(1 - gap / 9, 0, 1));
}

function drawTrail({ world, ground, cut }: Shot, trail: Trail, index: number, colour: number): void {
  const orbit = world.orbits[index] as Orbit;
  const ticks = TRAIL_TICKS[world.mode === "practice" ? "practice" : "match"];
  const now = Math.floor(world.tick);
  const last = trail.at(-1)?.tick ?? -Infinity;
  if (cut || last < orbit.bornTick || last > now + 10) trail.length = 0;
  if (orbit.kind === "centred") {
    for (let tick = Math.max(last + 1, now - ticks, orbit.bornTick + 1); tick <= now; tick++)
      trail.push({ ...orbiterAt(world, index, tick), tick });
  } else if (now > last) trail.push({ x: orbit.x, y: orbit.y, tick: now });
  while (trail[0] && trail[0].tick < now - ticks) trail.shift();

  // Gentle curves need only some of their points, and a polygon needs every corner.
  const stride = clamp(Math.floor(14 / Math.abs(orbit.degreesPerTick)), 1, 4);
  let to = orbiterAt(world, index, world.tick);
  for (const point of trail.toReversed()) {
    if (point.tick % stride) continue;
    ground.line(point, to, 0.9, colour, 0.85 * (1 - (now - point.tick) / ticks));
    to = point;
  }
}

export function createOrbiters(pieces: Pieces, { beam, post }: Timber): Actor {
  const moon = pieces.define((mould) =>
    mould.lathe(
      globe(1, 0, () => OWN, 10),
      ORIGIN,
      0,
      18,
    ),
  );
  const drone = pieces.define((mould) => {
    mould.lathe(
      [
        [0.6, 0, INK],
        [1, 0.28, OWN],
        [0.95, 0.45, OWN],
        [0.5, 0.65, OWN],
      ],
      ORIGIN,
      0,
      18,
    );
    mould.lathe(globe(0.52, 0.6, () => 0xc8f4ff, 8, 0.6).slice(4), ORIGIN, 0, 14);
    for (const y of [-0.3, 0.3])
      mould.lathe(
        globe(0.17, 0.52, () => GOLD, 4, 1),
        { x: 0.8, y },
        0,
        8,
      );
  });
  const mill = pieces.define((mould) => {
    mould.lathe(
      [
        [2.6, 3.6, WHITE],
        [2.1, 9, WHITE],
      ],
      ORIGIN,
      0,
      12,
    );
    mould.lathe(
      [
        [2.1, 9, INK],
        [3.2, 9, OWN],
        [3.2, 9, OWN],
        [0, 13.5, OWN],
      ],
      ORIGIN,
      0,
      12,
    );
  });
  const trails: Trail[] = [];
  const hops: number[] = [];

  function drawWindmill(shot: Shot, orbit: Orbit, blades: number): void {
    const { world, ground, terrain } = shot;
    ground.disc(orbit, orbit.radius + 1.5, INK, 0.08);
    for (let blade = 0; blade < blades; blade++) {
      const tip = bladeTip(orbit, blade, blades, world.tick);
      ground.line(shadowOf(shot, orbit, 2), shadowOf(shot, tip, 2), 2, SHADOW, 0.35, 0.9);
      beam(shot, orbit, tip, [CORAL, WHITE], 1.15);
      post(shot, tip, CORAL, 1, 1.15);
    }
    ground.line(orbit, shadowOf(shot, orbit, 10), 2, SHADOW, 0.3, 1);
    mill({ at: orbit, height: terrain.heightAt(orbit), colour: CORAL });
  }

  function drawRound(shot: Shot, { kind, size }: Orbiter & { size: number }, index: number): void {
    const { world, ground, terrain, pixel } = shot;
    const orbit = world.orbits[index] as Orbit;
    const at = orbiterAt(world, index, world.tick);
    const colour = kind === "steered" ? DRONE : (MOONS[index % MOONS.length] as number);
    const hop = hopOf(shot, at, size);
    hops[index] = Math.max(hop, ease(shot, hops[index], hop, 20));
    const lift = (hops[index] as number) * (2 * BALL_RADIUS + 2.5);
    trails[index] ??= [];
    drawTrail(shot, trails[index], index, blend(colour, WHITE, 0.3));
    ground.disc(shadowOf(shot, at, lift + size * 0.5), size * 0.95, SHADOW, 0.36, 1 + lift * 0.2);
    const height = terrain.heightAt(at) + lift;
    if (kind === "steered") {
      drone({ at, height: height + 0.4, size, colour, angle: (orbit.heading * Math.PI) / 180, glow: 0.4 });
      return;
    }
    const centre = centreAt(world, index, world.tick);
    ground.arcs(centre, orbit.radius, Math.max(0.4, pixel), WHITE, 0.4, 0.4, Math.ceil(orbit.radius * 1.4));
    ground.disc(centre, 1.1, WHITE, 0.8);
    moon({ at, height: height + size * 0.7, size, colour, glow: 0.5 });
  }

  return (shot) => {
    for (const [index, orbiter] of shot.hole.orbiters.entries()) {
      const orbit = shot.world.orbits[index];
      if (!orbit) continue;
      if (orbiter.kind === "windmill") drawWindmill(shot, orbit, orbiter.blades);
      else drawRound(shot, orbiter, index);
    }
  };
}
