import type { Theme } from "@oneball/shared/course/format";
import { SEAT_COLOURS } from "@oneball/shared/protocol/people";

/** 0xRRGGBB. It fits a float exactly, so shaders take it as one number. */
export type Colour = number;

export const INK = 0x12302b;
export const WHITE = 0xffffff;
export const GOLD = 0xffd23f;
export const CORAL = 0xff5a4e;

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

const meadow = {
  /** What the shaders read. The first three are light, and the rest paint. */
  tints: {
    sunlight: 0xd2c09c,
    skylight: 0xb0bcd2,
    lamplight: 0x000000,
    turf: 0x74c84e,
    lawn: 0x3c9a55,
    sand: 0xf9e3a8,
    shallows: 0x62e6d8,
    deep: 0x159fd0,
    horizon: 0xd9f6ff,
    zenith: 0x58b8f5,
  },
  /** Towards the sun. */
  sun: [-0.58, 0.76, -0.3] as [x: number, up: number, y: number],
  night: 0,
  rail: 0xfff4dc,
  plinth: 0xe0875a,
  cliff: 0xc99562,
  rock: 0xb4b8c0,
  leaves: [0x4fb548, 0x7ccb3f, 0x2f9c58, 0xffb3c9, 0x9ad13f],
  petals: [0xffffff, 0xffd23f, 0xff7a8a, 0xffffff],
};

export type Palette = typeof meadow;

const dusk: Palette = {
  tints: {
    sunlight: 0x8c6478,
    skylight: 0x626cb0,
    lamplight: 0xffb45e,
    turf: 0x58dc94,
    lawn: 0x348c80,
    sand: 0xf0dcae,
    shallows: 0x4478c8,
    deep: 0x221f68,
    horizon: 0xffa888,
    zenith: 0x35287a,
  },
  sun: [-0.72, 0.6, -0.34],
  night: 1,
  rail: 0xffe6b4,
  plinth: 0x7a4a68,
  cliff: 0x8c7098,
  rock: 0x9a98c0,
  leaves: [0x3fae90, 0xf07aa8, 0x4a9ab0, 0xb478e0, 0xf0a050],
  petals: [0x9ff0ff, 0xffd98a, 0xff9fd8],
};

export const PALETTES: Record<Theme, Palette> = { meadow, dusk };
