import type { Colour } from "../../colours.ts";
import type { Palette } from "../../palette.ts";

export interface IslandPalette extends Palette {
  cliff: Colour;
  rock: Colour;
  leaves: Colour[];
  petals: Colour[];
}
