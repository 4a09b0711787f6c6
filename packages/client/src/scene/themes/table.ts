import type { Theme } from "@oneball/shared/course/format";
import { type OnDemand, onDemand } from "../on-demand.ts";
import type { Look } from "../scenery/look.ts";
import { DUSK } from "./islands/dusk.ts";
import { MEADOW } from "./islands/meadow.ts";

/** The islands are in the page's first download. The rest are fetched when a hole needs them. */
const LOOKS: Record<Theme, Look | OnDemand<Look>> = {
  meadow: MEADOW,
  dusk: DUSK,
  alpine: onDemand(async () => (await import("./alpine/look.ts")).ALPINE),
  workshop: onDemand(async () => (await import("./workshop/look.ts")).WORKSHOP),
  canyon: onDemand(async () => (await import("./canyon/look.ts")).CANYON),
  station: onDemand(async () => (await import("./station/look.ts")).STATION),
};

/** Settles when the theme has come, or has failed to. */
export async function loadTheme(theme: Theme): Promise<void> {
  const look = LOOKS[theme];
  if ("load" in look) await look.load();
}

/** Until a theme has come, its holes are drawn as the meadow's. */
export function lookOf(theme: Theme): Look {
  const look = LOOKS[theme];
  return "load" in look ? (look.get() ?? MEADOW) : look;
}
