import { LIVE_POSES } from "@oneball/shared/match/poses";
import { PUCK_RADIUS } from "@oneball/shared/match/pucks";
import type { Player } from "@oneball/shared/match/world";
import { distance } from "@oneball/shared/motion/exact";
import { OWN, type Pieces } from "../paint/lit-material.ts";
import { blend, INK, seatColour, WHITE } from "../themes.ts";
import { type Actor, between, ease, type FrameContext, ORIGIN, SHADOW, shadowOf } from "./frame-context.ts";

export const PUCK_HEIGHT = 2.4;

function drawLine({ over, pixel, players }: FrameContext, { spring, seat }: Player): void {
  const cursor = { x: spring.targetX, y: spring.targetY };
  const span = distance(spring, cursor);
  if (span < PUCK_RADIUS) return;
  const mine = seat === players.me;
  over.line(
    between(spring, cursor, PUCK_RADIUS / span),
    cursor,
    (mine ? 1.4 : 0.9) * pixel,
    WHITE,
    mine ? 1 : 0.8,
  );
  over.disc(cursor, 4.5 * pixel, WHITE, 1);
  over.disc(cursor, 3 * pixel, seatColour(seat), 1);
}

/** A live puck is solid, and a ghost is a dashed outline. A white ring is the touch in hand: a spent puck goes dark. */
export function createPucks(pieces: Pieces): Actor {
  const puck = pieces.define((builder) => {
    builder.lathe(
      [
        [PUCK_RADIUS, 0, OWN],
        [PUCK_RADIUS, PUCK_HEIGHT - 0.6, OWN],
        [PUCK_RADIUS - 0.6, PUCK_HEIGHT, OWN],
        [4.2, PUCK_HEIGHT, OWN],
        [4.2, PUCK_HEIGHT, WHITE, 0.6],
        [3.5, PUCK_HEIGHT, WHITE, 0.6],
        [3.5, PUCK_HEIGHT, OWN],
        [0, PUCK_HEIGHT, OWN],
      ],
      ORIGIN,
      0,
      20,
    );
  }, "pucks");

  return (frame) => {
    const { world, terrain, ground, over, pixel, solidity } = frame;
    const { isGhost } = frame.players.poses ?? LIVE_POSES;
    for (const player of world.players) {
      const { seat, spring: at, spent, connected } = player;
      const solid = ease(frame, solidity[seat], +!isGhost(world, player), 22);
      solidity[seat] = solid;
      const colour = seatColour(seat);
      if (solid > 0.03) {
        ground.disc(shadowOf(frame, at, 1.4), PUCK_RADIUS, SHADOW, 0.4 * solid, 0.9);
        puck({ at, height: terrain.heightAt(at), tall: solid, alpha: solid, glow: 0.5, colour });
      }
      const ghost = (1 - solid) * (connected ? 1 : 0.35);
      if (ghost > 0.03) {
        const width = Math.max(0.9, 2 * pixel);
        over.disc(at, PUCK_RADIUS, spent ? INK : blend(colour, WHITE, 0.7), 0.42 * ghost);
        over.arcs(at, PUCK_RADIUS - width / 2, width, colour, ghost, 0.72, 8, frame.time * 0.5);
        if (!spent) over.ring(at, 3.6, 0.55, WHITE, 0.9 * ghost);
      }
      if (player.steering) drawLine(frame, player);
    }
  };
}
