import type { Point } from "../geometry/shapes.ts";
import type { Phase } from "../match/world.ts";

/** In centimetres. The ball collects a coin by grazing it, and is in a ring once its centre is. */
export const COIN_RADIUS = 7;
export const RING_RADIUS = 20;

/** What the first stroke of a hole has done so far. */
export interface Stroke {
  /** Anything but `rolling` is how it ended. A ball that has stopped is `aiming`. */
  phase: Phase;
  /** How the putt would have ended with no help. */
  unaided?: Phase;
  touched: boolean;
  bounced: boolean;
  hasAllCoins: boolean;
  isInRing: boolean;
}

interface GoalRules {
  /** Asked after every tick. A stroke that ends without meeting its goal has missed it. */
  isMet(stroke: Stroke): boolean;
  /** Misses it at once. */
  isSpoiled?(stroke: Stroke): boolean;
  /** Whether it reads `unaided`, which costs a roll to the end of the stroke. */
  forecasts?: boolean;
}

const collects = ({ hasAllCoins }: Stroke): boolean => hasAllCoins;
const stopsInRing = ({ phase, isInRing }: Stroke): boolean => phase === "aiming" && isInRing;

function saveFrom(penalty: Phase): GoalRules {
  return {
    isMet: (stroke) => collects(stroke) && (stroke.phase === "aiming" || stroke.phase === "sunk"),
    isSpoiled: ({ unaided }) => unaided !== penalty,
    forecasts: true,
  };
}

const RULES = {
  ace: { isMet: ({ phase, touched }) => phase === "sunk" && touched },
  coins: { isMet: collects },
  ring: { isMet: stopsInRing },
  coinAndRing: { isMet: (stroke) => collects(stroke) && stopsInRing(stroke) },
  noBounce: { isMet: collects, isSpoiled: ({ bounced }) => bounced },
  platesOnly: { isMet: collects, isSpoiled: ({ touched }) => touched },
  waterSave: saveFrom("splash"),
  edgeSave: saveFrom("fall"),
} satisfies Record<string, GoalRules>;

export type Goal = keyof typeof RULES;
export const GOALS: Record<Goal, GoalRules> = RULES;

/** A goal for the first stroke of a hole, placed so that it takes the puck. */
export interface Challenge {
  goal: Goal;
  coins?: Point[];
  ring?: Point;
}
