import type { Theme } from "@oneball/shared/course/format";
import type { Look } from "../scenery/look.ts";
import { DUSK } from "./islands/dusk.ts";
import { MEADOW } from "./islands/meadow.ts";

/** The islands are in the page's first download. The rest are fetched when a hole needs them. */
const LOOKS: Record<Theme, Look | (() => Promise<Look>)> = {
  meadow: MEADOW,
  dusk: DUSK,

  alpine: async () => (await import("./alpine/look.ts")).ALPINE,

  workshop: async () => (await import("./workshop/look.ts")).WORKSHOP,

  canyon: async () => (await import("./canyon/look.ts")).CANYON,

  station: async () => (await import("./station/look.ts")).STATION,
};

const loads = new Map<Theme, Promise<void>>();

/** Settles when the theme has come, or has failed to. */
export function loadTheme(theme: Theme): Promise<void> | undefined {
  const load = LOOKS[theme];
  if (typeof load === "function" && !loads.has(theme))
    loads.set(
      theme,
      load().then((look) => {
        LOOKS[theme] = look;
      }, console.error),
    );
  return loads.get(theme);
}

/** Until a theme has come, its holes are drawn as the meadow's, so play never waits for it. */
export function lookOf(theme: Theme): Look {
  void loadTheme(theme);
  const look = LOOKS[theme];
  return typeof look === "function" ? MEADOW : look;
}
