import type en from "../en/verdicts.ts";

export default {
  verdicts: {
    effects: (centimetres) => ({
      closer: `: ${centimetres}\u00a0cm näher`,
      further: `: ${centimetres}\u00a0cm weiter weg`,
      none: ": weder besser noch schlechter",
      intoCup: " lenkt ihn ins Loch",
      offCup: ": am Loch vorbei",
      savedFromWater: " rettet ihn vor dem Wasser",
      savedFromEdge: " rettet ihn vor dem Absturz",
      intoWater: ": ins Wasser",
      overEdge: ": über die Kante",
      intoSand: ": in den Sand",
      outOfSand: " rettet ihn vor dem Sand",
    }),
    chain: "Kette",
  },
} satisfies typeof en;
