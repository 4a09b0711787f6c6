import type { Effect } from "@oneball/shared/protocol/play-events";

export default {
  verdicts: {
    /** Each follows the toucher's name. */
    effects: (centimetres: number): Record<Effect, string> => ({
      closer: `: ${centimetres}\u00a0cm closer`,
      further: `: ${centimetres}\u00a0cm further away`,
      none: ": no gain, no harm",
      intoCup: " sent it to the cup",
      offCup: ": off course for the cup",
      savedFromWater: " saved it from the water",
      savedFromEdge: " saved it from the edge",
      intoWater: ": into the water",
      overEdge: ": over the edge",
      intoSand: ": into the sand",
      outOfSand: " kept it out of the sand",
    }),
    chain: "Chain",
  },
};
