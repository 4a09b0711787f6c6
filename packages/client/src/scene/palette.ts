import type { Colour } from "./colours.ts";

/** What the shaders read. The first three are light, and the rest paint. */
export const TINTS = [
  "sunlight",
  "skylight",
  "lamplight",
  "turf",
  "lawn",
  "sand",
  "shallows",
  "deep",
  "horizon",
  "zenith",
] as const;

export interface Palette {
  tints: Record<(typeof TINTS)[number], Colour>;
  /** Towards the sun. */
  sun: [x: number, up: number, y: number];
  /** 1 lets lamps light the ground, and makes rails and moons glow. */
  night: 0 | 1;
  rail: Colour;
  plinth: Colour;
}
