import { layoutOf } from "@oneball/shared/course/layout";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import { WHITE } from "../../colours.ts";
import { createModeller } from "../../paint/solids.ts";
import { towards } from "../../play/frame-context.ts";
import { sample } from "../../scenery/coast.ts";
import type { Site } from "../../scenery/look.ts";
import { createPlots, type Plot, pick, spotsOn } from "../../scenery/plots.ts";
import {
  blockTower,
  button,
  cog,
  deskLamp,
  letterBlock,
  paintPot,
  pencils,
  ruler,
  soldier,
  spool,
  stackingRings,
  toyDrum,
} from "./toys.ts";

/** Centimetres of bench round the hole. */
const MARGIN = 230;
const LAMP_SIZE = 19;
const LAMPS = 5;

/** Each toy, its size, and how far it stands from the green so as not to hide it. */
const TOYS: [build: (plot: Plot) => void, size: number, clearance: number][] = [
  [letterBlock, 10, 17],
  [letterBlock, 10, 17],
  [letterBlock, 10, 17],
  [blockTower, 10, 30],
  [stackingRings, 12, 24],
  [soldier, 7, 24],
  [toyDrum, 14, 24],
  [paintPot, 9, 24],
  [spool, 6, 14],
  [pencils, 24, 26],
  [ruler, 28, 30],
  [cog, 7, 10],
  [cog, 4.5, 8],
  [button, 3, 7],
];

export function buildBench({ hole, terrain, lawn }: Site): void {
  const { minX, minY, maxX, maxY } = layoutOf(hole).bounds;
  const [long, wide] = [maxX - minX + 2 * MARGIN, maxY - minY + 2 * MARGIN];
  const middle = { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
  createModeller(lawn, middle, terrain.lawn).box(0, 0, long, wide, -22, 0, WHITE);
}

/** Strews the bench with toys, clear of the track. Returns where the lamps shine. */
export function strewToys(site: Site, track: Vec[]): Vec[] {
  const { coast, detailed } = site;
  const claim = createPlots(site);
  const spots = spotsOn(coast, 200).map((spot) => ({
    ...spot,
    clearance: Math.min(spot.clearance, sample(coast, coast.toBrink, spot.x, spot.y)),
    toTrack: track.reduce((least, at) => Math.min(least, distance(at, spot)), Infinity) - 7,
  }));
  const lamps: Vec[] = [];
  for (const spot of spots) {
    const { x, y, clearance } = spot;
    if (clearance < 52 || clearance > 66 || spot.toTrack < 12 || lamps.length === LAMPS) continue;
    const plot = lamps.every((lamp) => distance(lamp, spot) > 170) && claim(spot, LAMP_SIZE);
    if (!plot) continue;
    const away = (dx: number, dy: number): number => sample(coast, coast.clearance, x + dx, y + dy);
    const angle = Math.atan2(away(0, -5) - away(0, 5), away(-5, 0) - away(5, 0)) + 0.8;
    deskLamp(plot, angle);
    lamps.push(towards(spot, { x: Math.cos(angle), y: Math.sin(angle) }, LAMP_SIZE));
  }
  for (const spot of spots) {
    const [build, size, clearance] = pick(TOYS, spot.rng(4));
    const crowding = (detailed ? 0.5 : 0.35) * (spot.clearance < 70 ? 1 : 0.3);
    if (spot.rng(3) > crowding || spot.clearance < clearance || spot.toTrack < size) continue;
    const plot = claim(spot, size * 1.3 + 2);
    if (plot) build({ ...plot, size, sides: size > 8 ? plot.sides : Math.min(plot.sides, 10) });
  }
  return lamps;
}
