import type { Hole } from "@oneball/shared/course/format";
import type { Terrain } from "../terrain.ts";

/** What to build. A plan is redrawn at each edit, so it goes without plants and fine shadows. */
export interface Setting {
  hole: Hole;
  terrain: Terrain;
  detailed: boolean;
  plan: boolean;
}
