import type en from "../en/picker.ts";

export default {
  mixes: { quickThree: "Schnelle Drei", shuffle: "Bunt gemischt", randomNine: "Zufällige Neun" },
  making: "Die Bahnen entstehen",
  notMade: "Dieser Platz ließ sich nicht anlegen. Versuch es gleich noch einmal.",
  minutes: (minutes) => `Etwa ${minutes} Min.`,
  teams: ({ fewest, most }) => `Für ${fewest} bis ${most} Spieler`,
  suggested: (players) => (players === 1 ? "Tipp für dich" : `Tipp für ${players}`),
} satisfies typeof en;
