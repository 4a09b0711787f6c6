import type en from "../en/modes.ts";

export default {
  modes: {
    turns: ["Chacun son tour", "L’un joue, les autres guident"],
    together: ["Tous ensemble", "Vos flèches font un seul coup"],
    free: ["Jeu libre", "Le plus rapide joue"],
    practice: ["Entraînement", "Un green ouvert, sans score"],
  },
} satisfies typeof en;
