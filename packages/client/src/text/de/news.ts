import type en from "../en/news.ts";

export default {
  news: {
    ace: "Hole-in-one!",
    scores: ["Albatros!", "Eagle!", "Birdie!", "Par", "Bogey", "Doppelbogey", "Triplebogey"],
    sunk: "Eingelocht!",
    conceded: "Aufgegeben",
    strokes: (strokes) => (strokes === 1 ? "1 Schlag" : `${strokes} Schläge`),
    sankBy: (name) => `eingelocht von ${name}`,
    steeredBy: "Ins Loch gelenkt von",
    chain: (touches) => `Eine ${touches}er-Kette!`,
    splash: "Platsch!",
    fall: "Im Aus!",
    arrowsCancelled: "Die Pfeile haben sich aufgehoben. Zielt noch einmal, ohne Strafschlag",
    penalty: "Ein Strafschlag",
    joined: (name) => `${name} ist dabei`,
    left: (name) => `${name} ist gegangen`,
    youHost: "Du leitest jetzt den Raum",
    newRound: (host) => `${host} hat eine neue Runde gestartet`,
    takenBack: "Der Ball wurde zurückgelegt, für einen Schlag",
  },
} satisfies typeof en;
