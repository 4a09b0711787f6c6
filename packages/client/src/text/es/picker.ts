import type en from "../en/picker.ts";

export default {
  mixes: { quickThree: "Tres rápidos", shuffle: "Popurrí", randomNine: "Nueve al azar" },
  making: "Preparando los hoyos",
  notMade: "No se pudo crear ese campo. Inténtalo de nuevo en un momento.",
  minutes: (minutes) => `Unos ${minutes} min`,
  teams: ({ fewest, most }) => `De ${fewest} a ${most} jugadores`,
  suggested: (players) => (players === 1 ? "Ideal para ti" : `Ideal para ${players}`),
} satisfies typeof en;
