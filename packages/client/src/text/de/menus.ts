import type en from "../en/menus.ts";

export default {
  invite: {
    button: "Einladen",
    title: "Freunde einladen",
    scan: "Code scannen oder Link verschicken",
    reach: {
      computer: "Dieser Link funktioniert nur auf diesem Computer.",
      network:
        "Dieser Link funktioniert nur in diesem Netzwerk. Für Freunde anderswo starte den Server mit --share.",
    },
    qr: "QR-Code des Einladungslinks",
    link: "Einladungslink",
    copy: "Kopieren",
    copied: "Einladungslink kopiert",
  },

  menu: {
    players: "Team",
    round: "Runde",
    controls: "Steuerung",
    you: "du",
    host: "Gastgeber",
    bot: "Bot",
    away: "abwesend",
    watching: "schaut zu",
    remove: (name) => `${name} entfernen`,
    addBot: "Bot hinzufügen",
    sit: "Mitspielen",
    lock: "Raum abschließen",
    locked: "Der Raum ist abgeschlossen",
    mode: "Modus",
    course: "Platz",
    courseFacts: (holes, par) => `${holes} ${holes === 1 ? "Bahn" : "Bahnen"}, Par ${par}`,
    start: "Neue Runde starten",
    hostOnly: (host) => `${host} leitet den Raum und wählt für alle`,
    resetView: "Ansicht zurücksetzen",
    leave: "Verlassen",
    skin: "Stil deines Pucks",
    rename: "Deinen Namen ändern",
    saveName: "Speichern",
    readmit: (people) =>
      people === 1 ? "Entfernte Person wieder zulassen" : `${people} entfernte Personen wieder zulassen`,
  },

  confirm: {
    remove: (name) => [
      `${name} entfernen?`,
      "Die Person kommt erst wieder herein, wenn du es erlaubst.",
      "Entfernen",
    ],
    start: ["Neue Runde starten?", "Diese Runde und ihre Scorekarte enden für alle.", "Diese Runde beenden"],
    leave: [
      "Raum verlassen?",
      "Du gibst deinen Platz auf, und die Runde geht ohne dich weiter.",
      "Raum verlassen",
    ],
  },

  stuck: {
    title: "Festgefahren?",
    cost: "Den Ball zurückzulegen kostet einen Schlag.",
    putterOnly: "Wer dran ist, kann den Ball zurücklegen, für einen Schlag.",
    lie: "Zurück zum letzten Putt",
    tee: "Zurück zum Abschlag",
    giveUp: "Bahn aufgeben",
    scores: (strokes) => `Eine aufgegebene Bahn zählt ${strokes} Schläge.`,
    hostOnly: (host) => `${host} kann die Bahn aufgeben.`,
  },
} satisfies typeof en;
