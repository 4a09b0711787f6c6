import type en from "../en/picker.ts";

export default {
  mixes: { quickThree: "Trois express", shuffle: "Pot-pourri", randomNine: "Neuf au hasard" },
  making: "Création des trous",
  notMade: "Ce parcours n’a pas pu être créé. Réessaie dans un instant.",
  minutes: (minutes) => `Environ ${minutes}\u00a0min`,
  teams: ({ fewest, most }) => `De ${fewest} à ${most} joueurs`,
  suggested: (players) => (players === 1 ? "Conseillé pour toi" : `Conseillé à ${players}`),
} satisfies typeof en;
