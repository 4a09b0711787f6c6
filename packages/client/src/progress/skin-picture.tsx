import { PUCK_RADIUS } from "@oneball/shared/match/pucks";
import type { Skin } from "@oneball/shared/protocol/skins";
import type { JSX } from "preact";
import { type Colour, css, INK, seatColour } from "../scene/colours.ts";
import { DESIGNS, drawStuds, type Pen } from "../scene/play/skins.ts";

const PIECES = 6;

/** A puck and its trail, drawn by the same code as on the course. */
export function SkinPicture({ skin, seat = 0 }: { skin?: Skin; seat?: number }): JSX.Element {
  const shapes: JSX.Element[] = [];
  const paint = (colour: Colour, opacity: number, width: number): object => ({
    stroke: css(colour),
    "stroke-width": width,
    opacity,
  });
  const pen: Pen = {
    disc: (at, radius, colour, alpha) => pen.line(at, at, radius, colour, alpha),
    line: (from, to, radius, colour, alpha) =>
      shapes.push(<path d={`M${from.x} ${from.y}L${to.x} ${to.y}`} {...paint(colour, alpha, 2 * radius)} />),
    ring: ({ x, y }, radius, width, colour, alpha) =>
      shapes.push(<circle cx={x} cy={y} r={radius} {...paint(colour, alpha, width)} />),
  };

  const along = (pieces: number): { x: number; y: number } => ({ x: -4 * pieces, y: 0.07 * pieces ** 2 });
  const [centre, colour] = [along(0), seatColour(seat)];
  for (let age = 1; skin && age <= PIECES; age++) {
    const piece = { from: along(age), to: along(age - 1), count: -age, fresh: 1.1 - age / 8 };
    DESIGNS[skin].trail(pen, piece, colour, 1);
  }
  pen.disc(centre, PUCK_RADIUS + 0.4, INK, 0.6);
  pen.disc(centre, PUCK_RADIUS, colour, 1);
  if (skin) drawStuds((...stud) => pen.disc(...stud, 1), skin, centre, PUCK_RADIUS, colour);

  return (
    <svg class="skin-picture" viewBox="-26 -9 35 18" fill="none" stroke-linecap="round" aria-hidden="true">
      <rect x="-26" y="-9" width="35" height="18" rx="3" fill="#1f6b45" />
      {shapes}
    </svg>
  );
}
