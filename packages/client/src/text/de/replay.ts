import type en from "../en/replay.ts";

export default {
  replay: "Wiederholung",
  preparing: "Wird zurückgespult…",
  open: "Wiederholung öffnen",
  openDetail: "Wähle eine gespeicherte Wiederholung oder zieh sie auf diese Seite.",
  choose: "Datei wählen",
  unreadable: "Diese Wiederholung lässt sich nicht öffnen",
  none: "Keine Aufzeichnung dieser Bahn",
  noneDetail:
    "Der Raum behält die beendeten Bahnen dieser Runde, bis der Server neu startet oder ihm der Speicher ausgeht.",
  offline: "Keine Verbindung",
  offlineDetail:
    "Die Wiederholung kommt aus dem Raum. Versuche es noch einmal, wenn du wieder verbunden bist.",
  failed: "Die Wiederholung konnte nicht erstellt werden",
  failedDetail: "Prüfe deine Verbindung. Falls der Server aktualisiert wurde, lade die Seite neu.",
  play: "Abspielen",
  pause: "Pause",
  earlierPutt: "Voriger Schlag",
  laterPutt: "Nächster Schlag",
  position: "Position",
  speed: "Tempo",
  save: "Speichern",
  back: "Zurück zum Spiel",
  stroke: (stroke) => `Schlag ${stroke}`,
  cutShort: (time) => `Der Anfang (${time}) wurde nicht gespeichert`,
  look: "Ziehen dreht, Ziehen mit rechts verschiebt, das Mausrad zoomt",
  lookByTouch: "Ziehen dreht, zwei Finger zoomen",
} satisfies typeof en;
