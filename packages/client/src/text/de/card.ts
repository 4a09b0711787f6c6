import type en from "../en/card.ts";

export default {
  card: {
    title: "Scorekarte",
    finished: "Runde beendet",
    hole: "Bahn",
    par: "Par",
    team: "Team",
    total: "Ges.",
    player: "Name",
    putts: "Putts",
    assists: "Hilfen",
    sinks: "Treffer",
    against: (over) => (over ? `${Math.abs(over)} ${over < 0 ? "unter" : "über"} Par` : "Genau Par"),
    again: "Noch einmal",
    change: "Aufwärmen, Platz wählen",
    waiting: (host) => `${host} kann die nächste Runde starten`,
    watch: "Letzte Bahn ansehen",
    awards: "Preise",
    watchAny: "Drück eine Bahnnummer, um sie anzusehen",
    watchHole: (hole) => `Bahn ${hole} ansehen`,
    lastRound: "Letzte Runde",
  },
} satisfies typeof en;
