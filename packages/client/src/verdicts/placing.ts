import { clamp, distance, length, type Vec } from "@oneball/shared/motion/exact";
import type { Tag } from "../scene/stage-types.ts";

/** In CSS pixels: how far from its anchor a label is tried, and in what strides. */
const REACH = 260;
const STRIDE = 13;
/** What covering one of these costs, in pixels of distance from the anchor. */
const BLOCKED_COST = 10_000;
const SHUNNED_COST = 45;

export interface Surroundings {
  /** What the HUD leaves free. */
  area: Tag;
  /** Never covered, if there is any room at all. */
  blocked: Tag[];
  /** Covered only to save going far from the anchor. */
  shunned: Tag[];
}

export function covers(a: Tag, b: Tag): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}

/** The nearest place to this one at which the label lies within the area. */
export function within(area: Tag, { x, y, width, height }: Tag): Tag {
  const [across, down] = [Math.max(0, area.width - width) / 2, Math.max(0, area.height - height) / 2];
  return {
    x: clamp(x, area.x - across, area.x + across),
    y: clamp(y, area.y - down, area.y + down),
    width,
    height,
  };
}

/** The point of the label that is nearest to this one. */
export function nearestOf(label: Tag, { x, y }: Vec): Vec {
  return within(label, { x, y, width: 0, height: 0 });
}

/** The best place for a label about the point that it stands on. Above is better than below, where a finger is. */
export function placeLabel(label: Tag, { area, blocked, shunned }: Surroundings): Tag {
  const { width, height } = label;
  const [across, down] = [Math.max(0, area.width - width) / 2, Math.max(0, area.height - height) / 2];
  const [best, place] = [{ ...label }, { ...label }];
  let least = Infinity;
  // From the anchor outwards, so that most places are ruled out by their distance alone.
  for (let row = 0; row <= (2 * REACH) / STRIDE; row++) {
    const y = STRIDE * (row % 2 ? -(row + 1) / 2 : row / 2);
    place.y = clamp(label.y + y, area.y - down, area.y + down);
    const gapY = Math.max(0, Math.abs(place.y - label.y) - height / 2);
    if (gapY >= least) continue;
    for (let x = -REACH; x <= REACH; x += 2 * STRIDE) {
      place.x = clamp(label.x + x, area.x - across, area.x + across);
      const gapX = Math.max(0, Math.abs(place.x - label.x) - width / 2);
      let cost = length(gapX, gapY) + 0.2 * distance(label, place) + (y > 0 ? 10 : 0);
      for (let at = 0; at < blocked.length && cost < least; at++)
        if (covers(place, blocked[at] as Tag)) cost += BLOCKED_COST;
      for (let at = 0; at < shunned.length && cost < least; at++)
        if (covers(place, shunned[at] as Tag)) cost += SHUNNED_COST;
      if (cost >= least) continue;
      least = cost;
      Object.assign(best, place);
    }
  }
  return best;
}
