// A skin is a few studs on a puck's rim and a short trail. Both are marks, so they add no draw call. The studs
// leave the face clear, every trail is mostly the seat's colour, and neither has the white of the ball.
import { PUCK_RADIUS } from "@oneball/shared/match/pucks";
import type { Player } from "@oneball/shared/match/world";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import type { Skin } from "@oneball/shared/protocol/skins";
import { blend, type Colour, GOLD, INK, seatColour, WHITE } from "../colours.ts";
import type { Marks } from "../paint/marks.ts";
import { between, type FrameContext } from "./frame-context.ts";

export type Pen = Pick<Marks, "disc" | "line" | "ring">;

/** A piece of a trail. `fresh` falls from 1 to 0 as it fades, and `count` numbers the pieces as they are laid. */
export interface Piece {
  from: Vec;
  to: Vec;
  count: number;
  fresh: number;
}

interface Design {
  /** Their radius is a share of the puck's. */
  studs: { count: number; radius: number; colour(seat: Colour): Colour };
  trail(pen: Pen, piece: Piece, colour: Colour, alpha: number): void;
}

const light = (colour: Colour): Colour => blend(colour, WHITE, 0.6);
const dark = (colour: Colour): Colour => blend(colour, INK, 0.5);

/** This many centimetres to the left of a point of the piece. */
function beside({ from, to }: Piece, at: Vec, offset: number): Vec {
  const scale = offset / (distance(from, to) || 1);
  return { x: at.x + (to.y - from.y) * scale, y: at.y - (to.x - from.x) * scale };
}

/** From -1 to 1, with no pattern that the eye finds. */
const scatter = (count: number): number => Math.sin(count * 2.4);

const comet: Design["trail"] = (pen, { from, to, fresh }, colour, alpha) =>
  pen.line(from, to, 3.6 * fresh, colour, 0.75 * alpha * Math.sqrt(fresh), 0.5);

export const DESIGNS: Record<Skin, Design> = {
  comet: { studs: { count: 3, radius: 0.17, colour: light }, trail: comet },
  bubbles: {
    studs: { count: 6, radius: 0.15, colour: light },
    trail(pen, piece, colour, alpha) {
      const { to, count, fresh } = piece;
      const at = beside(piece, to, 4 * (1.3 - fresh) * scatter(count));
      pen.ring(at, 1.7 + 0.6 * scatter(count + 2), 0.8, colour, alpha * Math.sqrt(fresh));
    },
  },
  sparks: {
    studs: { count: 8, radius: 0.12, colour: dark },
    trail(pen, piece, colour, alpha) {
      const { to, count, fresh } = piece;
      const { x, y } = beside(piece, to, 6 * (1.2 - fresh) * scatter(count));
      const [arm, paint] = [0.8 + 1.8 * fresh, count % 3 ? colour : GOLD];
      pen.line({ x: x - arm, y }, { x: x + arm, y }, 0.4, paint, alpha * Math.sqrt(fresh));
      pen.line({ x, y: y - arm }, { x, y: y + arm }, 0.4, paint, alpha * Math.sqrt(fresh));
    },
  },
  ribbon: {
    studs: { count: 12, radius: 0.11, colour: light },
    trail(pen, piece, colour, alpha) {
      const { from, to, count, fresh } = piece;
      for (const side of [-3, 3]) {
        const [start, end] = [side * Math.sin(0.8 * (count - 1)), side * Math.sin(0.8 * count)];
        const paint = side < 0 ? light(colour) : colour;
        pen.line(beside(piece, from, start), beside(piece, to, end), 0.3 + 0.7 * fresh, paint, alpha * fresh);
      }
    },
  },
  gold: {
    studs: { count: 12, radius: 0.14, colour: () => 0xf2b01e },
    trail(pen, piece, colour, alpha) {
      const { to, count, fresh } = piece;
      comet(pen, piece, colour, alpha);
      pen.disc(beside(piece, to, (count % 2 ? 5 : -5) * (1.4 - fresh)), 0.3 + fresh, GOLD, alpha * fresh);
    },
  },
};

export function drawStuds(
  disc: (at: Vec, radius: number, colour: Colour) => void,
  skin: Skin,
  { x, y }: Vec,
  puckRadius: number,
  seat: Colour,
): void {
  const { count, radius, colour } = DESIGNS[skin].studs;
  const reach = (0.94 - radius) * puckRadius;
  for (let stud = 0; stud < count; stud++) {
    const angle = (2 * Math.PI * stud) / count;
    disc(
      { x: x + reach * Math.sin(angle), y: y + reach * Math.cos(angle) },
      radius * puckRadius,
      colour(seat),
    );
  }
}

/** In centimetres. A trail is at most `MOST_PIECES` long, so that sixteen of them leave the green readable. */
const PIECE_LENGTH = 4;
const MOST_PIECES = 9;
const FADE_SECONDS = 0.45;

/** Where the last piece ended. */
type Head = Pick<Piece, "to" | "count">;

function extend(trail: Piece[], head: Head, at: Vec): void {
  for (let left = distance(head.to, at); left >= PIECE_LENGTH; left -= PIECE_LENGTH) {
    const { to: from } = head;
    head.to = between(from, at, PIECE_LENGTH / left);
    trail.unshift({ from, to: head.to, count: ++head.count, fresh: 1 });
  }
  trail.splice(MOST_PIECES);
}

/** `size` is a share of the puck's true size, and `height` that of its top. */
type DrawSkin = (frame: FrameContext, player: Player, skin: Skin, size: number, height: number) => void;

export function createSkins(): DrawSkin {
  const trails: { head: Head; pieces: Piece[] }[] = [];

  return (frame, { seat, spring: { x, y } }, skin, size, height) => {
    const { ground, over, terrain, solidity, elapsed, cut, calm } = frame;
    const [at, colour, solid] = [{ x, y }, seatColour(seat), solidity[seat] ?? 0];
    const top = terrain.heightAt(at) + height;
    if (solid > 0.03)
      drawStuds(
        (stud, radius, paint) => over.spark(stud, top, radius, paint, solid),
        skin,
        at,
        size * PUCK_RADIUS,
        colour,
      );
    if (calm) return;

    const trail = (!cut && trails[seat]) || { head: { to: at, count: 0 }, pieces: [] };
    trails[seat] = trail;
    for (const piece of trail.pieces) piece.fresh -= elapsed / FADE_SECONDS;
    extend(trail.pieces, trail.head, at);
    for (const [index, piece] of trail.pieces.entries()) {
      piece.fresh = Math.min(piece.fresh, 1 - index / MOST_PIECES);
      if (piece.fresh > 0) DESIGNS[skin].trail(ground, piece, colour, size * (0.4 + 0.6 * solid));
    }
  };
}
