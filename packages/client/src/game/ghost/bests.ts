// The ghost of this browser's best round on each course, for each size of team.

import { createListeners } from "../../net/listeners.ts";
import { unlessRefused } from "../../storage/unless-refused.ts";
import { type GhostHole, packGhost, strokesOf } from "./format.ts";

const KEY = "oneball.ghosts";
/** In characters: 35 of the longest rounds, or hundreds of daily holes. Those played longest ago go first. */
export const STORED_LENGTH = 200_000;

interface Best {
  courseId: string;
  players: number;
  strokes: number;
  ghost: string;
}

const { subscribe, notify } = createListeners();
export const onBestKept = subscribe;

function readBests(): Best[] {
  return (
    unlessRefused(() => JSON.parse(localStorage.getItem(KEY) ?? "").filter((best: Best) => best.ghost)) ?? []
  );
}

/** Of the team nearest to this one in size. */
export function bestOn(courseId: string, players: number): Best | undefined {
  const gap = (best: Best): number => Math.abs(best.players - players);
  return readBests()
    .filter((best) => best.courseId === courseId)
    .sort((a, b) => gap(a) - gap(b))[0];
}

/** Keeps a round unless an earlier one took fewer strokes. */
export function keepIfBest(courseId: string, players: number, holes: GhostHole[]): void {
  const bests = readBests();
  const earlier = bests.find((best) => best.courseId === courseId && best.players === players);
  const [strokes, ghost] = [strokesOf(holes), packGhost({ kind: "best", courseId, holes })];
  if (!ghost) return;
  const best = earlier && earlier.strokes < strokes ? earlier : { courseId, players, strokes, ghost };
  let length = 1;
  const kept = [best, ...bests.filter((other) => other !== earlier)].filter((each) => {
    length += JSON.stringify(each).length + 1;
    return length <= STORED_LENGTH;
  });
  unlessRefused(() => localStorage.setItem(KEY, JSON.stringify(kept)));
  notify();
}
