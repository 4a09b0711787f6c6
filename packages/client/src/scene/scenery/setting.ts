import type { Hole } from "@oneball/shared/course/format";
import type { Terrain } from "../terrain.ts";
import type { Palette } from "../themes/palette.ts";

/** What to build. A plan is redrawn at each edit, so it goes without plants and fine shadows. */
export interface Setting {
  hole: Hole;
  terrain: Terrain;
  palette: Palette;
  detailed: boolean;
  plan: boolean;
}
