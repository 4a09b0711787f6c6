import type en from "../en/verdicts.ts";

export default {
  verdicts: {
    effects: (centimetres) => ({
      closer: `: ${centimetres}\u00a0cm más cerca`,
      further: `: ${centimetres}\u00a0cm más lejos`,
      none: ": ni mejor ni peor",
      intoCup: " la mandó al hoyo",
      offCup: ": la desvió del hoyo",
      savedFromWater: " la salvó del agua",
      savedFromEdge: " la salvó de caer",
      intoWater: ": al agua",
      overEdge: ": fuera del campo",
      intoSand: ": a la arena",
      outOfSand: " la libró de la arena",
    }),
    chain: "Cadena",
  },
} satisfies typeof en;
