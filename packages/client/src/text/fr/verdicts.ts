import type en from "../en/verdicts.ts";

export default {
  verdicts: {
    effects: (centimetres) => ({
      closer: `\u00a0: ${centimetres}\u00a0cm plus près`,
      further: `\u00a0: ${centimetres}\u00a0cm plus loin`,
      none: "\u00a0: ni mieux ni pire",
      intoCup: " l’envoie au trou",
      offCup: "\u00a0: à côté du trou",
      savedFromWater: " la sauve de l’eau",
      savedFromEdge: " la sauve de la chute",
      intoWater: "\u00a0: à l’eau",
      overEdge: "\u00a0: hors limites",
      intoSand: "\u00a0: dans le sable",
      outOfSand: " lui évite le sable",
    }),
    chain: "Série",
  },
} satisfies typeof en;
