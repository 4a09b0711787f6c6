import type { NamedEvent, NamedTouch, Verdict } from "../protocol/play-events.ts";

export function touchesOf(events: readonly NamedEvent[]): NamedTouch[] {
  return events.filter((event) => event.type === "touch");
}

export function isSave({ effect }: Verdict): boolean {
  return effect === "savedFromWater" || effect === "savedFromEdge";
}

/** Each run of two or more helpful touches, as the judge counted them. */
export function chainsOf(events: readonly NamedEvent[]): NamedTouch[][] {
  const chains: NamedTouch[][] = [];
  for (const touch of touchesOf(events)) {
    if (!touch.helped) continue;
    if (touch.chain === 1) chains.push([touch]);
    else chains.at(-1)?.push(touch);
  }
  return chains.filter(({ length }) => length > 1);
}
