import { toVec } from "@oneball/shared/geometry/shapes";
import { direction, distance, type Vec } from "@oneball/shared/motion/exact";
import { TUNNEL_RADIUS } from "@oneball/shared/obstacles/tunnels";
import { OWN, type Pieces } from "../paint/lit-material.ts";
import type { Marks } from "../paint/marks.ts";
import { blend, type Colour, GOLD, INK, pairColour, WHITE } from "../themes.ts";
import { type Actor, ease, type FrameContext, ORIGIN, SHADOW, shadowOf, towards } from "./frame-context.ts";

function chevron(marks: Marks, tip: Vec, way: Vec, halfWidth: number, colour: Colour, alpha: number): void {
  const back = towards(tip, way, -halfWidth * 0.8);
  for (const side of [-halfWidth, halfWidth])
    marks.line(
      tip,
      { x: back.x - way.y * side, y: back.y + way.x * side },
      0.5 + halfWidth * 0.1,
      colour,
      alpha,
    );
}

function drawBoosts({ hole, ground, time }: FrameContext): void {
  for (const { at, degrees, length, width } of hole.boosts) {
    const way = direction(degrees);
    const [start, end] = [towards(toVec(at), way, -length / 2), towards(toVec(at), way, length / 2)];
    ground.strip(start, end, width / 2, 0xff7a2e, 1);
    ground.strip(towards(start, way, 0.8), towards(end, way, -0.8), width / 2 - 0.8, 0x40286a, 1);
    const halfWidth = Math.min(width * 0.3, length * 0.4);
    const run = length - halfWidth * 0.8 - 4;
    const count = Math.max(1, Math.round(run / 8));
    for (let nth = 0; nth < count; nth++) {
      const share = (nth + ((time * 2 + 0.5) % 1)) / count;
      const tip = towards(end, way, -2 - run * (1 - share));
      chevron(ground, tip, way, halfWidth, GOLD, Math.min(1, 2 * count * Math.min(share, 1 - share)));
    }
  }
}

/** Bumpers, boosts and tunnels: what stays in its place, but is alive. */
export function createFixtures(pieces: Pieces): Actor {
  const bumper = pieces.define((builder) => {
    builder.lathe(
      [
        [0.85, 0, INK],
        [0.85, 1, INK],
        [1, 1.4, WHITE],
        [1, 2.6, WHITE],
        [0.86, 3.1, WHITE],
      ],
      ORIGIN,
      0,
      24,
    );
    builder.lathe(
      [
        [0.86, 3, OWN],
        [0.84, 4.2, OWN],
        [0.68, 5.1, OWN],
        [0.42, 5.5, OWN],
      ],
      ORIGIN,
      0,
      24,
    );
    builder.lathe(
      [
        [0.42, 5.5, GOLD, 0.7],
        [0.3, 6.1, GOLD, 0.7],
        [0, 6.3, WHITE, 0.8],
      ],
      ORIGIN,
      0,
      24,
    );
  });
  const mouth = pieces.define((builder) => {
    builder.lathe(
      [
        [1.3, 0, OWN],
        [1.24, 0.17, OWN],
        [1.1, 0.22, OWN],
        [1, 0, OWN],
      ],
      ORIGIN,
      0,
      24,
    );
  });
  const flashes: number[] = [];

  function drawTunnels({ hole, terrain, ground, labels, project, pixel, time }: FrameContext): void {
    for (const [index, tunnel] of hole.tunnels.entries()) {
      const [from, to] = [toVec(tunnel.from), toVec(tunnel.to)];
      const colour = pairColour(index + 1);
      const way = direction(tunnel.degrees);
      ground.dots(from, to, 0.65, colour, 0.85, 4, time);
      ground.disc(from, TUNNEL_RADIUS + 0.3, blend(colour, 0x0c1018, 0.68), 1);
      for (const radius of [3.8, 2.3])
        ground.arcs(from, radius, 0.9, colour, radius / 4, 0.5, 2, (time * 4) / radius);
      mouth({ at: from, height: terrain.heightAt(from), size: TUNNEL_RADIUS, colour, glow: 0.4 });
      ground.disc(to, TUNNEL_RADIUS, WHITE, 0.9);
      ground.disc(to, TUNNEL_RADIUS - 0.7, blend(colour, INK, 0.15), 1);
      ground.arrow(towards(to, way, -2.6), towards(to, way, 3.4), 1, WHITE, 1);
      chevron(ground, towards(to, way, 8.5), way, 2.4, colour, 1);
      for (const end of [from, to]) {
        const { x, y } = project(end, 0);
        labels.place(
          labels.letter(`${(index % 24) + 1}`, colour),
          { x, y: y - TUNNEL_RADIUS / pixel - 9 },
          20,
        );
      }
    }
  }

  return (frame) => {
    const { world, hole, terrain, ground } = frame;
    drawBoosts(frame);
    drawTunnels(frame);
    for (const [index, { at: point, radius }] of hole.bumpers.entries()) {
      const at = toVec(point);
      const struck = world.phase === "rolling" && distance(at, world.ball) < radius + 4;
      const flash = struck ? 1 : ease(frame, flashes[index], 0, 7);
      flashes[index] = flash;
      ground.line(at, shadowOf(frame, at, 3), radius, SHADOW, 0.36, 1.2);
      if (flash > 0.02) ground.disc(at, radius + 4, GOLD, 0.6 * flash, 4);
      const size = radius * (frame.calm ? 1 : 1 + 0.1 * flash);
      bumper({ at, height: terrain.heightAt(at), size, tall: 1, colour: 0xff4f8a, glow: 0.35 + 0.5 * flash });
    }
  };
}
