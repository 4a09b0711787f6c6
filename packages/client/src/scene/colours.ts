import { SEAT_COLOURS } from "@oneball/shared/protocol/people";

/** 0xRRGGBB. It fits a float exactly, so shaders take it as one number. */
export type Colour = number;

export const INK = 0x12302b;
export const WHITE = 0xffffff;
export const GOLD = 0xffd23f;
export const CORAL = 0xff5a4e;
/** Whatever kicks the ball, and whatever holds it. */
export const BOUNCY = 0xff4f8a;
export const STICKY = 0x8a3ff0;

const SEATS = SEAT_COLOURS.map((colour) => Number.parseInt(colour.slice(1), 16));
const PAIRS = [0xff9f1c, 0x35c9ff, 0xff6fb5, 0xa98bff, 0xffe14d, 0x3ff0c0];

export function seatColour(seat: number): Colour {
  return SEATS[seat] ?? WHITE;
}

/** What joins a plate to its gate, or a tunnel's two ends. A letter or a number says the same. */
export function pairColour(index: number): Colour {
  return PAIRS[index % PAIRS.length] ?? WHITE;
}

export function blend(from: Colour, to: Colour, share: number): Colour {
  const channel = (mask: number): number => ((from & mask) * (1 - share) + (to & mask) * share) & mask;
  return channel(0xff0000) | channel(0xff00) | channel(0xff);
}

export function css(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** The colour of words on this one. */
export function inkOn(colour: Colour): Colour {
  return 0.3 * (colour >> 16) + 0.6 * ((colour >> 8) & 255) + 0.1 * (colour & 255) > 125 ? INK : WHITE;
}

export function seatStyle(seat: number): Record<"--seat" | "--seat-ink", string> {
  return { "--seat": css(seatColour(seat)), "--seat-ink": css(inkOn(seatColour(seat))) };
}
