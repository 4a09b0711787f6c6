import { SEATS } from "../match/world.ts";
import type { Contribution, Contributor, Deed } from "../protocol/deeds.ts";
import type { NamedEvent } from "../protocol/play-events.ts";
import { chainsOf, isSave } from "./chains.ts";

/** Past this, whoever came first of those who have left is forgotten. */
export const MOST_CONTRIBUTORS = 3 * SEATS;

export interface PlayedHole {
  /** In the order of play, each with whoever did it. A stroke of the whole team is nobody's. */
  events: Map<NamedEvent, Contributor | undefined>;
  /** Those who were there at its end. */
  present: Contributor[];
  /** From the card, one bit for each seat. They also have shared putts, and help with a plate or the cube. */
  putters: number;
  helpers: number;
}

/** The round's contributions, with one more hole. */
export function withHole(before: readonly Contribution[], hole: PlayedHole): Contribution[] {
  const rows = new Map(before.map((row) => [row.id, { ...row, deeds: { ...row.deeds } }]));
  const marked = new Set<string>();

  function count(by: Contributor | undefined, deed: Deed, next = (count: number): number => count + 1): void {
    if (!by) return;
    const { deeds = {} } = rows.get(by.id) ?? ({} as Partial<Contribution>);
    deeds[deed] = next(deeds[deed] ?? 0);
    rows.set(by.id, { ...by, deeds });
  }

  function countOnce(by: Contributor | undefined, deed: Deed): void {
    if (!marked.has(`${deed} ${by?.id}`)) count(by, deed);
    marked.add(`${deed} ${by?.id}`);
  }

  for (const [event, by] of hole.events) {
    countOnce(by, "holesPlayed");
    if (event.type === "putt") countOnce(by, "holesPutted");
    if (event.type === "sink") count(by, "sinks");
    if (event.type === "sink" && event.strokes === 1) count(by, "aces");
    if (event.type !== "touch") continue;
    count(by, "touches");
    if (!event.helped) continue;
    countOnce(by, "holesHelped");
    if (isSave(event)) count(by, "saves");
    if (event.effect === "outOfSand") count(by, "sandSaves");
    if (event.effect === "intoCup") count(by, "touchesIntoCup");
    count(by, "centimetresGained", (sum) => sum + Math.max(0, event.centimetres));
    count(by, "longestPush", (most) => Math.max(most, event.centimetres));
  }
  for (const chain of chainsOf([...hole.events.keys()])) {
    for (const [place, touch] of chain.entries()) {
      count(hole.events.get(touch), "longestChain", (most) => Math.max(most, chain.length));
      if (place === 0) count(hole.events.get(touch), "chainsStarted");
    }
  }
  for (const by of hole.present) {
    count(by, "holesPlayed", (holes) => holes + Number(!marked.has(`holesPlayed ${by.id}`)));
    if (hole.putters & (1 << by.seat)) countOnce(by, "holesPutted");
    if (hole.helpers & (1 << by.seat)) countOnce(by, "holesHelped");
  }

  for (const id of rows.keys())
    if (rows.size > MOST_CONTRIBUTORS && !hole.present.some((by) => by.id === id)) rows.delete(id);
  return [...rows.values()];
}
