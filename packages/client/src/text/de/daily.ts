import type en from "../en/daily.ts";

export default {
  preparing: "Die Bahn des Tages wird gebaut…",
  failed: "Die Bahn des Tages konnte nicht geladen werden",
  noSuchDay: "Dieser Tag hat keine Bahn",
  days: (first) => `Es gibt eine für jeden Tag vom ${first} bis heute.`,
  calendar: "Kalender",
  heading: (date) => `Oneball, Bahn des Tages ${date}`,
  team: (people, bots, assists) => [
    `${people} Spieler`,
    bots && (bots === 1 ? "1 Bot" : `${bots} Bots`),
    assists && (assists === 1 ? "1 Vorlage" : `${assists} Vorlagen`),
  ],
  place: (place, results) => `Rang ${place} von ${results}`,
  copy: "Ergebnis kopieren",
} satisfies typeof en;
