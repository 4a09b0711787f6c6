import { layoutOf } from "@oneball/shared/course/layout";
import { inPolygon } from "@oneball/shared/geometry/shapes";
import { distance, type Vec } from "@oneball/shared/motion/exact";

import { swell } from "../../paint/noise.ts";
import { beachAt, WIDEST_BEACH } from "../../scenery/coast.ts";
import type { Site } from "../../scenery/look.ts";
import { createPlots, spotsOn } from "../../scenery/plots.ts";
import type { IslandPalette } from "./palette.ts";
import { bush, flowers, type GardenPlot, lantern, parasol, pine, rock, toadstool, tree } from "./props.ts";

/** Centimetres between lanterns, and the most that a hole has. */
const LANTERN_GAP = 62;
const LANTERNS = 24;

/** The places of what glows or floats, which is drawn afresh in each frame. */
interface Sights {
  lamps: Vec[];
  moorings: Vec[];
}

/** Plants the island. Tall things stand well back, so none hides the green. */
export function plantGarden(site: Site, palette: IslandPalette): Sights {
  const { hole, terrain, coast, detailed } = site;
  const layout = layoutOf(hole);
  const claim = createPlots(site);
  const lamps: Vec[] = [];
  const moorings: Vec[] = [];

  for (const spot of spotsOn(coast)) {
    const { x, y, clearance, offshore, rng } = spot;
    const plant = (prop: (plot: GardenPlot) => void, size: number, floor?: number): boolean => {
      const plot = claim(spot, size, floor);
      if (plot) prop({ ...plot, palette });
      return plot !== undefined;
    };
    const luck = rng(3);
    const wooded = swell(x / 45, y / 45, coast.seed + 5);
    const lit = lamps.length >= LANTERNS || lamps.some((lamp) => distance(lamp, spot) < LANTERN_GAP);

    if (offshore > 30) {
      const alone = moorings.every((mooring) => distance(mooring, spot) > 70);
      if (offshore > 42 && alone && moorings.length < 9 && !inPolygon(layout.outline, x, y))
        moorings.push(spot);
    } else if (offshore > 3) {
      const beach = WIDEST_BEACH * beachAt(coast, x, y);
      if (luck < 0.03) plant(rock, 3 + 4 * rng(4), terrain.sea);
      else if (luck < 0.4 && offshore > 8 && offshore < beach - 4 && !palette.night)
        plant(parasol, 14, terrain.sea);
    } else if (offshore > -2.5) continue;
    else if (palette.night && !lit && clearance < 10) {
      if (plant(lantern, 4)) lamps.push(spot);
    } else if (clearance > 19 && luck < wooded * 1.1) {
      plant(
        swell(x / 70, y / 70, coast.seed + 6) > 0.55 ? pine : tree,
        Math.min(clearance * 0.34, 6.5 + 4 * rng(4)),
      );
    } else if (clearance > 8 && luck < wooded * 0.55) plant(bush, 3 + 1.6 * rng(4));
    else if (luck > 0.965) plant(rock, 1.8 + 1.6 * rng(4));
    else if (luck > 0.94 && detailed) plant(toadstool, 1.6 + rng(4));
    else if (swell(x / 24, y / 24, coast.seed + 7) > 0.6 && detailed) plant(flowers, 3);
  }
  return { lamps, moorings };
}
