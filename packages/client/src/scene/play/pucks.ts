import { isGhost, PUCK_RADIUS } from "@oneball/shared/match/pucks";
import type { Player } from "@oneball/shared/match/world";
import { clamp, type Vec } from "@oneball/shared/motion/exact";
import { OWN, type Pieces } from "../paint/toy.ts";
import { blend, INK, seatColour, WHITE } from "../themes.ts";
import { type Actor, ease, ORIGIN, SHADOW, type Shot, shadowOf } from "./shot.ts";

const HEIGHT = 2.4;
/** The height of a name tag, in CSS pixels. */
const TAG = 22;

interface Tag extends Vec {
  halfWidth: number;
}

/** Names give way to the ball and to each other, one's own last of all. The initial on a puck always stays. */
function createTags(): Actor {
  const shown: number[] = [];
  return (shot) => {
    const { world, cast, labels, project, pixel } = shot;
    const height = clamp(TAG * (0.62 + 0.09 / pixel), 18, TAG + 2);
    const placed: Tag[] = [{ ...project(world.ball, 2), halfWidth: 10 }];
    const rank = ({ seat }: Player): number => (seat === cast.me ? 0 : seat === world.turn ? 1 : 2);
    for (const { seat, spring, connected } of world.players.toSorted((a, b) => rank(a) - rank(b))) {
      const name = cast.seated.get(seat)?.name;
      if (!name) continue;
      const colour = seatColour(seat);
      const top = project(spring, HEIGHT);
      const [initial = ""] = name;
      labels.place(
        labels.letter(initial.toUpperCase(), colour, true),
        top,
        8 / pixel,
        connected ? 0.95 : 0.4,
      );

      const label = labels.letter(name, colour);
      const tag = {
        x: top.x,
        y: top.y - PUCK_RADIUS / pixel - height / 2,
        halfWidth: (label.aspect * height) / 2,
      };
      const overlaps = (other: Tag): boolean =>
        Math.abs(other.y - tag.y) < height - 3 && Math.abs(other.x - tag.x) < other.halfWidth + tag.halfWidth;
      const free = connected && !placed.some(overlaps);
      if (free) placed.push(tag);
      const alpha = ease(shot, shown[seat], +free, 14);
      shown[seat] = alpha;
      if (alpha > 0.02) labels.place(label, tag, height, alpha);
    }
  };
}

function drawLine({ over, pixel, cast }: Shot, { spring, seat }: Player): void {
  const cursor = { x: spring.targetX, y: spring.targetY };
  const span = Math.hypot(cursor.x - spring.x, cursor.y - spring.y);
  if (span < PUCK_RADIUS) return;
  const share = PUCK_RADIUS / span;
  const rim = { x: spring.x + (cursor.x - spring.x) * share, y: spring.y + (cursor.y - spring.y) * share };
  const mine = seat === cast.me;
  over.line(rim, cursor, (mine ? 1.2 : 0.8) * pixel, WHITE, mine ? 1 : 0.75);
  over.disc(cursor, 4.5 * pixel, WHITE, 1);
  over.disc(cursor, 3 * pixel, seatColour(seat), 1);
}

/** A live puck is solid and a ghost is a wisp. A white ring is the touch in hand, and a spent puck has lost it. */
export function createPucks(pieces: Pieces): Actor {
  const puck = pieces.define((mould) => {
    mould.lathe(
      [
        [PUCK_RADIUS - 0.3, 0, OWN],
        [PUCK_RADIUS, 0.6, OWN],
        [PUCK_RADIUS, HEIGHT - 0.7, OWN],
        [PUCK_RADIUS - 0.7, HEIGHT, OWN],
        [PUCK_RADIUS - 1.2, HEIGHT, OWN],
        [0, HEIGHT, OWN],
      ],
      ORIGIN,
      0,
      20,
    );
  }, "ghost");
  const touch = pieces.define((mould) => {
    mould.lathe(
      [
        [4.2, 0, WHITE],
        [3.85, 0.25, WHITE],
        [3.5, 0, WHITE],
      ],
      ORIGIN,
      0,
      20,
    );
  }, "ghost");
  const drawTags = createTags();
  const solidity: number[] = [];

  return (shot) => {
    const { world, terrain, ground, pixel } = shot;
    for (const player of world.players) {
      const { seat, spring: at, spent, connected } = player;
      const solid = ease(shot, solidity[seat], +!isGhost(world, player), 22);
      solidity[seat] = solid;
      const colour = seatColour(seat);
      const height = terrain.heightAt(at);
      const presence = connected ? 1 : 0.35;
      const tall = 0.45 + 0.55 * solid;
      const alpha = (0.5 + 0.5 * solid) * presence;

      if (solid > 0.05) ground.disc(shadowOf(shot, at, 1.4), PUCK_RADIUS, SHADOW, 0.4 * solid, 0.9);
      puck({
        at,
        height,
        tall,
        alpha,
        glow: 0.5,
        colour: spent ? blend(colour, INK, 0.45) : blend(WHITE, colour, 0.8 + 0.2 * solid),
      });
      if (!spent)
        touch({
          at,
          height: height + HEIGHT * tall,
          colour,
          glow: 0.7,
          alpha: (0.7 + 0.3 * solid) * presence,
        });
      if (solid < 0.95)
        ground.arcs(
          at,
          PUCK_RADIUS + 0.9,
          Math.max(0.6, 1.6 * pixel),
          colour,
          (1 - solid) * presence,
          0.6,
          10,
          shot.time * 0.6,
        );
      if (player.steering) drawLine(shot, player);
    }
    drawTags(shot);
  };
}
