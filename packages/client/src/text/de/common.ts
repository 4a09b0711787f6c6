import { SEATS } from "@oneball/shared/match/world";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { TOURNAMENT_LIMITS } from "@oneball/shared/protocol/tournament";
import type en from "../en/common.ts";

export default {
  close: "Schließen",
  home: "Startseite",
  retry: "Erneut versuchen",
  reload: "Neu laden",
  loading: "Wird geladen …",
  copied: "Kopiert",
  notCopied: "Kopieren ging nicht. Markiere den Text und kopiere ihn selbst.",

  names: { player: "Spieler", bot: "Bot", untitled: "Ohne Titel" },

  front: {
    tagline: "Minigolf im Team, mit nur einem Ball",
    name: "Dein Name",
    play: "Spielen",
    practice: "Üben",
    haveCode: "Code eingeben",
    code: "Raumcode",
    join: "Mitspielen",
    invited: "Du bist zu einer Runde eingeladen",
    tournament: "Turnier",
    daily: "Bahn des Tages",
    editor: "Bahn bauen",
    openFile: "Datei öffnen",
    notOpened: "Diese Datei ließ sich nicht öffnen",
  },

  link: {
    joining: "Auf dem Weg zum Abschlag …",
    reconnecting: "Keine Verbindung. Neuer Versuch …",
    seatHeld: `Dein Platz bleibt ${ROOM_LIMITS.seatSeconds / 60} Minuten reserviert`,
    newRoom: "Neuen Raum öffnen",
    rejoin: "Wieder beitreten",
    playHere: "Hier weiterspielen",
    notSent: "Das kam nicht an. Versuch es noch einmal, wenn die Verbindung steht",
    unsaved: "Der Server kann die Runde nicht speichern. Bei einem Neustart fehlen die letzten Bahnen",
    saved: "Die Runde ist wieder gespeichert",
  },

  endings: {
    badOptions: ["Das hat nicht geklappt", "Der Server hat den Namen oder den Link abgelehnt."],
    full: ["Der Raum ist voll", `Er fasst ${SEATS} Spieler und ${ROOM_LIMITS.spectators} Zuschauer.`],
    locked: ["Der Raum ist abgeschlossen", "Bitte den Gastgeber aufzuschließen und versuch es dann erneut."],
    removed: ["Du bist nicht mehr im Raum", "Der Gastgeber hat dich entfernt."],
    replaced: ["Du spielst in einem anderen Fenster", "Dein Platz ist mit umgezogen."],
    noSeat: ["Kein Platz frei", `Alle ${SEATS} Plätze sind besetzt.`],
    noCourse: ["Golfplatz nicht gefunden", "Dieser Server kennt diesen Golfplatz nicht."],
    notHost: ["Du leitest den Raum nicht", "Das kann nur der Gastgeber."],
    roomFailed: [
      "Der Raum musste schließen",
      "Etwas ist schiefgegangen. Tritt wieder bei, dann geht es auf dieser Bahn weiter.",
    ],
    restarting: ["Der Server startet neu", "Die Runde geht weiter, sobald er zurück ist."],
    noRoom: ["Kein Raum hat diesen Code", "Prüfe den Code. Vielleicht ist die Runde auch schon vorbei."],
    serverFull: ["Der Server ist voll", "Versuch es in ein paar Minuten noch einmal."],
    addressLimit: [
      "Zu viele aus deinem Netz",
      "Es hat die Höchstzahl an Räumen oder Spielern auf diesem Server erreicht.",
    ],
    tooFast: ["Zu viele Versuche", "Warte kurz und versuch es dann erneut."],
    unavailable: ["Der Raum ist nicht erreichbar", "Versuch es gleich noch einmal."],
    flooding: [
      "Zu viele Nachrichten",
      `Eine Seite darf ${ROOM_LIMITS.messagesPerSecond} pro Sekunde senden.`,
    ],
    slowReader: ["Deine Verbindung ist zu langsam", "Sie lag zu weit hinter dem Spiel zurück."],
    unreadable: [
      "Diese Runde lässt sich nicht öffnen",
      "Der Server hat sie, kann sie aber nicht lesen. Sag der Person Bescheid, die ihn betreibt.",
    ],
    unsaved: [
      "Die Runde konnte nicht gespeichert werden",
      "Der Server wurde beendet. Wenn er zurück ist, können die letzten Bahnen oder die ganze Runde fehlen.",
    ],
    storeFull: [
      "Der Server hat keinen Platz mehr",
      "Sag der Person Bescheid, die ihn betreibt, oder versuch es später.",
    ],
    noTournament: ["Kein Turnier hat diesen Code", "Prüf den Code. Es kann auch abgelaufen sein."],
    tournamentFull: [
      "Dieses Turnier ist voll",
      `Es fasst ${TOURNAMENT_LIMITS.teams} Teams und ${TOURNAMENT_LIMITS.people} Personen.`,
    ],
    tournamentOver: ["Dieses Turnier ist vorbei", "Niemand kann mehr mitmachen."],
    teamFull: ["In diesem Team ist kein Platz frei", "Wähl ein anderes."],
    notOnTeam: ["Du bist nicht in diesem Team", "Nimm den Link des Turniers."],
    notOrganiser: ["Du leitest dieses Turnier nicht", "Das kann nur die Turnierleitung."],
    inTournament: ["Nicht im Turnier", "Ein Team hat weder Bots noch Zuschauer."],
    outdated: ["Es gibt eine neue Version", "Lade die Seite neu, um weiterzuspielen."],
    unreachable: ["Der Server antwortet nicht", "Prüfe deine Verbindung und ob das Spiel noch läuft."],
    left: ["Du hast den Raum verlassen", "Danke fürs Mitspielen."],
  },

  trouble: {
    noWebgl: [
      "Dieser Browser kann die Bahn nicht zeichnen",
      "Oneball braucht WebGL 2. Schalte in den Einstellungen des Browsers die Hardwarebeschleunigung ein oder öffne den Link in einem aktuellen Chrome, Firefox oder Safari.",
    ],
    notLoaded: ["Dieser Teil wurde nicht geladen", "Prüfe deine Verbindung und lade die Seite neu."],
    crashed: ["Etwas ist schiefgegangen", "Lade die Seite neu, um weiterzumachen."],
  },

  modes: {
    turns: ["Reihum", "Einer puttet, die anderen lenken"],
    together: ["Alle zusammen", "Eure Pfeile ergeben einen Schlag"],
    free: ["Frei", "Wer zuerst kommt, puttet"],
    practice: ["Üben", "Ein offenes Grün ohne Wertung"],
  },
} satisfies typeof en;
