import type en from "../en/records.ts";

export default {
  title: "Rekorde",
  players: (players) => `${players} Spieler`,
  otherCourse: "Ein anderer Platz",
  courseSteps: ["Voriger Platz", "Nächster Platz"],
  day: "Tag",
  daySteps: ["Voriger Tag", "Nächster Tag"],
  holeSteps: ["Vorige Bahn", "Nächste Bahn"],
  empty: "Hier hat kein Team eine Runde eingetragen.",
  onlySigned:
    "Die wenigsten Schläge, dann die kürzeste Zeit. Hier stehen nur Runden, die ihr Team eingetragen hat.",
  failed: "Die Rekorde konnten nicht geladen werden.",
  noCourse:
    "Dieser Platz hat keine Rekorde. Die gibt es nur für die Bahn des Tages und die Plätze dieses Servers.",
  noDay: "Für dieses Datum gibt es keine Bahn des Tages.",
  watch: (name) => `${name} ansehen`,
  noReplay: "Diese Runde hat keine Wiederholung",
  back: "Zurück zu den Rekorden",
  gone: "Dieser Rekord wurde entfernt",

  first: "Als Erste im Ziel!",
  best: (results) => `Die beste von ${results} Runden!`,
  place: (place, results) => `Rang ${place} von ${results}`,
  unranked: "Ohne Rang",
  why: {
    course: "Rekorde gibt es nur für die Bahn des Tages und die Plätze dieses Servers.",
    late: "Eine Bahn des Tages wird nur an ihrem Tag gewertet.",
    bots: "Ein Bot hat mitgespielt, und Rekorde sind für Menschen.",
    joined: "Jemand kam nach dem ersten Schlag dazu. Spielt für einen Rang noch einmal in diesem Team.",
    resumed: "Die Runde wurde unterbrochen und fortgesetzt. Spielt für einen Rang eine am Stück.",
    gaveUp: "Eine Bahn wurde aufgegeben. Spielt für einen Rang alle zu Ende.",
    paused: "Das Spiel wurde angehalten, während der Ball rollte.",
    unavailable: "Der Server erreicht seine Rekorde nicht. Er versucht es weiter.",
  },
  unsigned: "Privat, außer du trägst sie jetzt ein.",
  signElsewhere: "Wer mitgespielt hat, kann sie eintragen.",
  tooLow: (listed) => `Die Liste zeigt ${listed} Runden, und alle sind besser.`,
  signed: (name) => `Eingetragen als „\u2068${name}\u2069“`,

  sign: "Eintragen",
  signTitle: "Runde eintragen",
  becomesPublic:
    "Wer diesen Server öffnen kann, sieht Name, Größe und Ergebnis des Teams, das Datum und eine Wiederholung der Runde.",
  staysPrivate:
    "Eure Namen und der Raumcode bleiben privat. Du trägst das ganze Team ein, und nur wer den Server betreibt, kann das zurücknehmen.",
  teamName: "Teamname",
  anyTeam: "Die Einlocher",
  publish: "Öffentlich eintragen",
  notSigned: {
    noName: "Das Team braucht einen Namen. Nimm diesen, oder schreib einen eigenen.",
    badName: "Dieser Name wäre nicht zu sehen. Versuch einen anderen.",
    notAllowed: "Diese Runde lässt sich von hier nicht mehr eintragen.",
    notListed: "Inzwischen haben bessere Runden die Liste gefüllt.",
    unavailable: "Das kam nicht an. Versuch es noch einmal.",
  },
} satisfies typeof en;
