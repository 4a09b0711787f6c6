import { css, inkOn, seatColour } from "../../scene/colours.ts";
import { AWARD_ICONS } from "./award-icons.ts";
import type { ResultWords } from "./result-words.ts";

const [INK, SOFT_INK, PAPER, SUN, GRASS] = ["#12302b", "#4a625c", "#fffaf0", "#ffd23f", "#17734a"];
/** In pixels. */
const WIDTH = 1200;
const MARGIN = 48;
const HEAD = 250;
const CARD_HEIGHT = 132;
const GAP = 20;

/** The score and the awards, as a PNG to share. */
export async function drawResult({ score, against, detail, awards }: ResultWords): Promise<Blob> {
  const columns = Math.min(awards.length, awards.length > 8 ? 3 : 2);
  const cardWidth = (WIDTH - 2 * MARGIN + GAP) / columns - GAP;
  const height = HEAD + Math.ceil(awards.length / columns) * (CARD_HEIGHT + GAP) - GAP + MARGIN;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  await document.fonts.ready;

  /** Smaller, if it would not fit. Returns its width. */
  function write(line: string, x: number, y: number, size: number, colour: string, room: number): number {
    const widthAt = (pixels: number): number => {
      pen.font = `500 ${pixels}px Fredoka, ui-rounded, system-ui, sans-serif`;
      return pen.measureText(line).width;
    };
    const width = widthAt(size * Math.min(1, room / widthAt(size)));
    pen.fillStyle = colour;
    pen.fillText(line, x, y);
    return width;
  }

  function box(x: number, y: number, width: number, tall: number, radius: number, colour: string): void {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x, y, width, tall, radius);
    pen.fill();
  }

  box(0, 0, WIDTH, height, 0, GRASS);
  for (let x = 0; x < WIDTH; x += 200) box(x, 0, 100, height, 0, "rgb(255 255 255 / 0.05)");
  write("Oneball", MARGIN, 72, 40, PAPER, WIDTH);
  const left = MARGIN + write(score, MARGIN, 205, 140, SUN, 320) + 32;
  write(against, left, 155, 60, PAPER, WIDTH - MARGIN - left);
  write(detail, left, 205, 34, PAPER, WIDTH - MARGIN - left);

  for (const [index, { seat, deed, title, name, reason }] of awards.entries()) {
    const x = MARGIN + (index % columns) * (cardWidth + GAP);
    const y = HEAD + Math.floor(index / columns) * (CARD_HEIGHT + GAP);
    box(x, y, cardWidth, CARD_HEIGHT, 26, PAPER);
    box(x + 16, y + 28, 76, 76, 38, css(seatColour(seat)));
    pen.save();
    pen.setTransform(2, 0, 0, 2, x + 30, y + 42);
    Object.assign(pen, {
      strokeStyle: css(inkOn(seatColour(seat))),
      lineWidth: 2.3,
      lineCap: "round",
      lineJoin: "round",
    });
    pen.stroke(new Path2D(AWARD_ICONS[deed]));
    pen.restore();
    write(title, x + 108, y + 38, 26, GRASS, cardWidth - 124);
    write(name, x + 108, y + 78, 40, INK, cardWidth - 124);
    write(reason, x + 108, y + 111, 24, SOFT_INK, cardWidth - 124);
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture is too large.")))),
  );
}
