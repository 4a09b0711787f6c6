import { distance, type Vec } from "@oneball/shared/motion/exact";
import { WHITE } from "../../colours.ts";
import { swell } from "../../paint/noise.ts";
import type { Actor } from "../../play/frame-context.ts";
import { sample } from "../../scenery/coast.ts";
import type { Site } from "../../scenery/look.ts";
import { createPlots, type Plot, spotsOn } from "../../scenery/plots.ts";
import type { Mountain } from "./mountain.ts";
import { boulder, chalet, crystals, fir, pisteFlag, sledge, snowman } from "./props.ts";

/** Builds the chalets and plants the woods, with tall things well back. What it returns draws smoke and snowfall. */
export function buildVillage(site: Site, mountain: Mountain): Actor {
  const { coast, terrain, detailed } = site;
  const claim = createPlots(site);
  const spots = spotsOn(coast, 90)
    .filter(({ x, y }) => sample(coast, coast.toBrink, x, y) > 34)
    .map((spot) => {
      const floor = mountain(spot);
      const steepness =
        Math.abs(mountain({ x: spot.x + 4, y: spot.y }) - floor) +
        Math.abs(mountain({ x: spot.x, y: spot.y + 4 }) - floor);
      return { ...spot, floor, steepness };
    })
    .filter(({ floor, steepness }) => floor > terrain.sea - 18 && steepness < 4);
  const chimneys: (Vec & { floor: number })[] = [];
  const flurries: typeof spots = [];

  for (const spot of spots) {
    if (spot.clearance < 28 || spot.clearance > 44 || spot.steepness > 1.3 || chimneys.length > 5) continue;
    const plot = chimneys.every((other) => distance(other, spot) > 110) && claim(spot, 17, spot.floor);
    if (!plot) continue;
    chalet({ ...plot, size: 15 });
    chimneys.push(spot);
  }
  for (const spot of spots) {
    const { x, y, clearance, rng } = spot;
    const put = (prop: (plot: Plot) => void, size: number): void => {
      const plot = claim(spot, size, spot.floor);
      if (!plot) return;
      prop(plot);
      if (detailed && flurries.length < 90) flurries.push(spot);
    };
    const luck = rng(3);
    if (clearance > 15 && luck < 2.2 * swell(x / 55, y / 55, coast.seed + 5) - 0.75)
      put(fir, Math.min(clearance * 0.33, 6 + 4 * rng(4)));
    else if (luck > 0.96) put(boulder, 2.5 + 3 * rng(4));
    else if (clearance < 10 || clearance > 30) continue;
    else if (luck > 0.92) put(snowman, 3.8);
    else if (luck > 0.89) put(sledge, 6);
    else if (luck > 0.83) put(crystals, 3);
    else if (luck > 0.7 && clearance < 16) put(pisteFlag, 3.2);
  }

  return ({ over, time }) => {
    for (const { x, y, floor } of chimneys) {
      for (const puff of [0, 1, 2, 3]) {
        const age = (time * 0.2 + puff / 4) % 1;
        over.spark(
          { x: x - 3 + 9 * age * age, y: y - 3 },
          floor + 24 + 14 * age,
          1 + 2.5 * age,
          0xc8cce0,
          0.7 * (1 - age),
          1.5,
        );
      }
    }
    // Flakes fall beside the green, where none can be taken for a dot of the ball's path.
    for (const { x, y, floor, rng } of flurries) {
      const age = (time * 0.15 + rng(6)) % 1;
      over.spark(
        { x: x + 4 * Math.sin(age * 9), y: y + 4 },
        floor + 26 * (1 - age),
        0.6,
        WHITE,
        Math.sin(age * Math.PI),
        0.3,
      );
    }
  };
}
