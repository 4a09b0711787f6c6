import {
  type IntangibleReason,
  intangibleReason,
  NO_TOUCH_RADIUS,
  noTouchRings,
  PUCK_RADIUS,
} from "@oneball/shared/match/pucks";
import { type Player, playerAt } from "@oneball/shared/match/world";
import { clamp, distance } from "@oneball/shared/motion/exact";
import { blend, INK, seatColour, WHITE } from "../colours.ts";
import { onDemand } from "../on-demand.ts";
import { OWN, type Piece, type Pieces } from "../paint/lit-material.ts";
import { type Actor, between, ease, type FrameContext, SHADOW, shadowOf } from "./frame-context.ts";

export const PUCK_HEIGHT = 2.4;
/** The share of its size that a puck shrinks to when it is spent, or is one of a crowd. */
const SMALL = 0.66;
/** In centimetres from the ball: a puck in a crowd is small at the first, and has its true size by the second. */
const [FAR, NEAR] = [36, 16];
const GREY = 0xb9c2c6;

const PUCK: Piece = (builder) =>
  builder.lathe(
    [
      [PUCK_RADIUS, 0, OWN],
      [PUCK_RADIUS, PUCK_HEIGHT - 0.6, OWN],
      [PUCK_RADIUS - 0.6, PUCK_HEIGHT, OWN],
      [0, PUCK_HEIGHT, OWN],
    ],
    20,
  );

/** A replay says that a puck was intangible, and not why. Its other flags say most of that. */
export function reasonFor({ world, players }: FrameContext, player: Player): IntangibleReason | undefined {
  if (!players.poses) return intangibleReason(world, player);
  if (!players.poses.isIntangible(world, player)) return undefined;
  return player.spent ? "spent" : player.steering ? "ring" : "asleep";
}

/** With more than six pucks in play, other people's give up their names and cursors, and shrink. */
export function isCrowded({ world }: FrameContext): boolean {
  return world.players.length > 6;
}

/** As a share of its true size, which it has whenever it could be about to touch the ball. */
export function sizeOf(frame: FrameContext, { seat, spring }: Player): number {
  if (seat === frame.players.me || !isCrowded(frame)) return 1;
  if (frame.world.phase !== "rolling") return SMALL;
  return SMALL + (1 - SMALL) * clamp((FAR - distance(spring, frame.world.ball)) / (FAR - NEAR), 0, 1);
}

export function intangibleSizeOf(frame: FrameContext, player: Player, reason: IntangibleReason): number {
  return reason === "spent" ? SMALL : sizeOf(frame, player);
}

/** The puck's outer edge in centimetres, with the collar that marks the viewer's own. */
export function reachOf({ players, pixel }: FrameContext, seat: number): number {
  return PUCK_RADIUS + (seat === players.me ? Math.max(2.4, 7 * pixel) : 0);
}

function drawLine({ over, pixel, players }: FrameContext, { spring, seat }: Player): void {
  const cursor = { x: spring.targetX, y: spring.targetY };
  const span = distance(spring, cursor);
  if (span < PUCK_RADIUS) return;
  const mine = seat === players.me;
  const [from, colour] = [between(spring, cursor, PUCK_RADIUS / span), seatColour(seat)];
  // A white line would be taken for the ball's path.
  over.line(from, cursor, (mine ? 1.2 : 0.8) * pixel, colour, mine ? 1 : 0.7);
  if (mine) over.disc(cursor, 4.5 * pixel, WHITE, 1);
  over.disc(cursor, 3 * pixel, colour, 1);
}

/** Dashed, as a puck inside one is. A ring stands out while the viewer's puck is in it. */
function drawRings({ world, players, ground, pixel }: FrameContext): void {
  const inPlay = world.phase === "aiming" || world.phase === "rolling";
  if (players.poses || !inPlay || world.players.length === 0) return;
  const mine = playerAt(world, players.me);
  for (const centre of noTouchRings(world)) {
    const inside = mine && distance(centre, mine.spring) < NO_TOUCH_RADIUS;
    ground.disc(centre, NO_TOUCH_RADIUS, SHADOW, inside ? 0.2 : 0.11);
    ground.arcs(centre, NO_TOUCH_RADIUS, Math.max(0.5, 1.4 * pixel), WHITE, inside ? 0.95 : 0.55, 0.55, 20);
  }
}

/** A spent puck is small and dark, a sleeping one flat and grey, and one in a ring a dashed outline. */
function drawIntangible(frame: FrameContext, player: Player, reason: IntangibleReason, alpha: number): void {
  const { over, pixel, time } = frame;
  const { seat, spring: at } = player;
  const [width, colour] = [Math.max(0.9, 2 * pixel), seatColour(seat)];
  const radius = intangibleSizeOf(frame, player, reason) * PUCK_RADIUS;
  if (reason === "spent") {
    over.disc(at, radius, INK, 0.8 * alpha);
    over.ring(at, radius, 0.7 * width, colour, alpha);
  } else if (reason === "asleep") over.disc(at, radius, blend(colour, GREY, 0.72), 0.7 * alpha);
  else {
    over.arcs(at, radius - width / 2, width + pixel, INK, 0.45 * alpha, 0.66, 8, time * 0.5);
    over.arcs(at, radius - width / 2, width, colour, alpha, 0.66, 8, time * 0.5);
  }
}

/** Only a puck that the ball would bounce off is solid. Only the viewer's own has any white, as the ball has. */
export function createPucks(pieces: Pieces): Actor {
  pieces.prepare(PUCK, "pucks");
  // Until they have come, every puck is plain.
  const skins = onDemand(async () => (await import("./skins.ts")).createSkins());

  return (frame) => {
    const { world, players, put, ground, over, pixel, solidity } = frame;
    drawRings(frame);
    for (const player of world.players) {
      const { seat, spring: at, connected } = player;
      const reason = reasonFor(frame, player);
      // The puck that has just hit the ball stays solid for long enough to be seen doing it.
      const solid = ease(frame, solidity, seat, +!reason, reason === "spent" ? 5 : 22);
      const [colour, size] = [seatColour(seat), sizeOf(frame, player)];
      if (solid > 0.03) {
        ground.disc(shadowOf(frame, at, 1.4), size * PUCK_RADIUS, SHADOW, 0.4 * solid, 0.9);
        ground.disc(at, size * PUCK_RADIUS + pixel, INK, 0.6 * solid);
        put(PUCK, { at, size, tall: size * solid, alpha: solid, glow: 0.5, colour });
      }
      if (reason) drawIntangible(frame, player, reason, (1 - solid) * (connected ? 1 : 0.4));
      const skin = players.seated.get(seat)?.skin;
      if (skin) skins.get()?.(frame, player, skin, size, size * solid * PUCK_HEIGHT);
      if (player.steering && (seat === players.me || !isCrowded(frame))) drawLine(frame, player);
    }

    const mine = playerAt(world, players.me)?.spring;
    if (!mine) return;
    const collar = reachOf(frame, players.me) - PUCK_RADIUS;
    const alpha = 0.75 + 0.25 * (solidity[players.me] ?? 0);
    over.ring(mine, PUCK_RADIUS + 0.7 * collar, 0.5 * collar + 2.4 * pixel, INK, 0.8 * alpha);
    over.ring(mine, PUCK_RADIUS + 0.7 * collar, 0.5 * collar, WHITE, alpha);
  };
}
