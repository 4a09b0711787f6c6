import type { Theme } from "@oneball/shared/course/format";
import { DUSK } from "./dusk.ts";
import { MEADOW } from "./meadow.ts";
import type { Palette } from "./palette.ts";

export const PALETTES: Record<Theme, Palette> = {
  meadow: MEADOW,
  dusk: DUSK,
};
