import type en from "../en/progress.ts";

export default {
  title: "Dein Spielstand",
  short: "Spielstand",
  tabs: { courses: "Plätze", daily: "Kalender", skins: "Stile", file: "Datei" },
  totals: { saves: "Rettungen", assists: "Hilfen", aces: "Asse" },
  medals: { none: "Keine Medaille", bronze: "Bronze", silver: "Silber", gold: "Gold" },
  sizes: { 1: "Allein", 2: "2–3", 4: "4–7", 8: "8–15", 16: "16" },
  teams: { 1: "Allein", 2: "2–3 Spieler", 4: "4–7 Spieler", 8: "8–15 Spieler", 16: "16 Spieler" },
  best: "Bestwert",
  records: "Rekorde",
  challenges: "Aufgaben",
  limits: "Schläge für eine Medaille:",

  won: (medal, name) => `${medal}medaille! ${name}`,
  newBest: (strokes, name) => `Neuer Bestwert: ${strokes}! ${name}`,
  unlocked: (skin) => `Neuer Stil für deinen Puck: ${skin}`,

  streak: (days) => (days === 1 ? "Serie: 1 Tag" : `Serie: ${days} Tage`),
  noStreak: "Noch keine Serie",
  longest: (days) => `Längste: ${days}`,
  earlier: "Voriger Monat",
  later: "Nächster Monat",
  playedLate: "Nachgespielt",
  todayRule: "Spiel sie heute für deine Serie",
  lateRule: "Nachspielen zählt nicht für die Serie",

  next: {
    streak: (days) => (days > 0 ? `Mach ${days + 1} Tage in Folge daraus` : "Beginne heute eine Serie"),
    firstMedal: "Hol dort die erste Medaille",
    medal: (medal) => `Hol dir ${medal}`,
    challenge: "Löse dort die Aufgabe",
    earlierDay: "Hol einen verpassten Tag nach",
  },

  skins: {
    plain: "Schlicht",
    comet: "Komet",
    bubbles: "Blasen",
    sparks: "Funken",
    ribbon: "Schleife",
    gold: "Goldrausch",
  },
  skinsLine: "Medaillen schalten Stile für deinen Puck frei. Dein ganzes Team sieht sie.",
  towards: (has, needs, onlyGold) => `${onlyGold ? "Gold" : "Medaillen"}: ${has}/${needs}`,

  fileLine:
    "Dein Spielstand liegt nur in diesem Browser. Speichere ihn als Datei und öffne sie in einem anderen Browser: Er kommt zum dortigen hinzu.",
  save: "Als Datei speichern",
  merged: "Die Datei wurde deinem Spielstand hinzugefügt.",
  nothingNew: "Du hast schon alles, was in dieser Datei steht.",
  unchanged: "Dein Spielstand bleibt, wie er war.",
  trouble: "Ungesichert",
  notKept:
    "Der Speicher dieses Browsers ist voll oder gesperrt. Speichere deinen Spielstand als Datei, bevor du die Seite schließt.",
  unreadable:
    "Ein gespeicherter Spielstand ist beschädigt oder stammt aus einem neueren Oneball. Er wurde beiseitegelegt.",
  discard: ["Den unlesbaren Spielstand löschen?", "Das lässt sich nicht rückgängig machen.", "Löschen"],
} satisfies typeof en;
