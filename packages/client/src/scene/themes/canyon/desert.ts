import { distance, type Vec } from "@oneball/shared/motion/exact";
import { swell } from "../../paint/noise.ts";
import type { Site } from "../../scenery/look.ts";
import { createPlots, type Plot, spotsOn } from "../../scenery/plots.ts";
import { barrelCactus, boulders, hoodoo, saguaro, waterTower } from "./props.ts";

/** Plants the top of the mesa, clear of the track. Tall things stand well back, so none hides the green. */
export function plantDesert(site: Site, track: Vec[]): void {
  const { coast, detailed } = site;
  const claim = createPlots(site);
  let hasTower = false;
  for (const spot of spotsOn(coast, -2)) {
    const { x, y, clearance, offshore, rng } = spot;
    const plant = (prop: (plot: Plot) => void, size: number): boolean => {
      const plot = track.every((point) => distance(point, spot) > size * 0.6 + 6) && claim(spot, size);
      if (plot) prop(plot);
      return !!plot;
    };
    const luck = rng(3);
    const rocky = swell(x / 55, y / 55, coast.seed + 5);
    if (!hasTower && clearance > 26 && offshore < -8) hasTower = plant(waterTower, 8);
    else if (clearance > 14 && luck < 0.4)
      plant(rocky > 0.6 ? hoodoo : saguaro, Math.min(clearance * 0.3, 5.5 + 3 * rng(4)));
    else if (clearance > 8 && luck > 0.92) plant(boulders, 2.4 + 2.4 * rng(4));
    else if (luck > (detailed ? 0.82 : 0.88)) plant(barrelCactus, 2.2 + 1.2 * rng(4));
  }
}
