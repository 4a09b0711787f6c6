import { TICKS_PER_SECOND } from "../motion/exact.ts";
import type { NamedEvent, NamedTouch } from "../protocol/play-events.ts";
import { chainsOf, isSave, touchesOf } from "./chains.ts";

export type HighlightKind = "save" | "touch" | "chain" | "blunder" | "ace";

/** A stretch of one stroke. */
export interface Highlight {
  kind: HighlightKind;
  hole: number;
  from: number;
  to: number;
  /** What it is about: its touches, or the sink of an ace. */
  moments: NamedEvent[];
  /** All that happened in it. */
  events: NamedEvent[];
  /** The higher, the better of its kind. */
  merit: number;
  /** Set on the chain that sank the ball. */
  sank?: boolean;
}

const LEAD_TICKS = 0.7 * TICKS_PER_SECOND;
const ACE_LEAD_TICKS = 1.5 * TICKS_PER_SECOND;
/** After the last touch: this long, or on to a sink or a penalty that comes within `OUTCOME_TICKS`. */
const FOLLOW_TICKS = 1.5 * TICKS_PER_SECOND;
const OUTCOME_TICKS = 3 * TICKS_PER_SECOND;
const DROP_TICKS = 0.5 * TICKS_PER_SECOND;
/** More than any touch gains or loses in centimetres, so that what it did counts before how far. */
const DECISIVE = 1e6;
const MOST_HIGHLIGHTS = 3;

function meritOf({ effect, centimetres, helped }: NamedTouch): number {
  const isDecisive = !["closer", "further", "intoSand", "outOfSand"].includes(effect);
  return (isDecisive ? DECISIVE : 0) + (helped ? centimetres : -centimetres);
}

/** Every stretch of one hole that could be a highlight. */
export function candidatesOf(hole: number, events: readonly NamedEvent[]): Highlight[] {
  function around(kind: HighlightKind, moments: NamedEvent[], merit: number): Highlight {
    const [first, last] = [moments[0], moments.at(-1)] as [NamedEvent, NamedEvent];
    const end = events.slice(events.indexOf(last)).find(({ type }) => type !== "touch");
    const isSeen = end && end.type !== "putt" && end.tick <= last.tick + OUTCOME_TICKS;
    const from = first.tick - (kind === "ace" ? ACE_LEAD_TICKS : LEAD_TICKS);
    const to = isSeen
      ? end.tick + DROP_TICKS
      : Math.min(last.tick + FOLLOW_TICKS, (end?.tick ?? Infinity) - 1);
    return {
      kind,
      hole,
      from,
      to,
      moments,
      merit,
      events: events.filter(({ tick }) => tick > from && tick <= to),
    };
  }

  const sink = events.find((event) => event.type === "sink");
  const lastHelp = touchesOf(events).findLast(({ helped }) => helped);
  const sank = (chain: NamedTouch[]): boolean => !!sink?.chain.length && chain.at(-1) === lastHelp;
  return [
    ...touchesOf(events)
      .filter(({ effect }) => effect !== "none")
      .map((touch) =>
        around(isSave(touch) ? "save" : touch.helped ? "touch" : "blunder", [touch], meritOf(touch)),
      ),
    ...chainsOf(events).map((chain) => ({ ...around("chain", chain, chain.length), sank: sank(chain) })),
    ...(sink?.strokes === 1 ? [around("ace", [sink], 0)] : []),
  ];
}

/** Of equals, one that sank the ball, and then the latest. */
function bestOf(candidates: readonly Highlight[], kind: HighlightKind): Highlight | undefined {
  return candidates
    .filter((each) => each.kind === kind)
    .sort((a, b) => a.merit - b.merit || Number(a.sank ?? 0) - Number(b.sank ?? 0))
    .at(-1);
}

/** What to show again after a hole that was sunk. Nothing, unless a chain sank it, it had a save or it was an ace. */
export function holeHighlight(candidates: readonly Highlight[]): Highlight | undefined {
  return candidates.find(({ sank }) => sank) ?? bestOf(candidates, "save") ?? bestOf(candidates, "ace");
}

/** The best save, the worst blunder and the longest chain. The best touch and an ace stand in for any that are missing. */
export function roundHighlights(candidates: readonly Highlight[]): Highlight[] {
  const [save, blunder, chain] = (["save", "blunder", "chain"] as const).map((kind) =>
    bestOf(candidates, kind),
  );
  const chosen = [save, blunder, chain].filter((each) => each !== undefined);
  for (const kind of ["touch", "ace"] as const) {
    const isNew = ({ hole, from, to }: Highlight): boolean =>
      chosen.every((other) => other.hole !== hole || other.to < from || other.from > to);
    const best = bestOf(candidates.filter(isNew), kind);
    if (best && chosen.length < MOST_HIGHLIGHTS) chosen.unshift(best);
  }
  return chosen;
}
