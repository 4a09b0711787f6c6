import type en from "../en/party.ts";

export default {
  lobby: {
    start: "Los",
    choose: "Platz oder Modus ändern",
    waiting: (host) => `Warten, bis ${host} startet`,
    waitingForScreen: "Die Runde wird am großen Bildschirm gestartet",
    resume: "Zurück zur letzten Runde",
    gather: "Aufwärmen",
    gatherDetail: "Alle gehen aufs Aufwärmgrün. Beendete Bahnen bleiben erhalten.",
    gathered: "Zurück auf dem Aufwärmgrün",
  },

  room: {
    title: "Raum",
    watch: "Nur zuschauen",
    watchDetail: "Gib deinen Platz ab und bleib dabei. Du kannst wieder einsteigen.",
    nowWatching: (name) => `${name} schaut zu`,
    makeHost: (name) => `Leitung an ${name} abgeben`,
  },

  pause: {
    pause: "Pause",
    title: "Pause",
    resume: "Weiterspielen",
    waiting: (host) => `Warten, bis ${host} weiterspielt`,
  },

  screen: {
    title: "Großer Bildschirm",
    detail: "Diese Seite zeigt allen das Spiel und macht den Ton. Sie spielt nicht mit.",
    stop: "Auf dieser Seite spielen",
    scan: "Scannen und mitspielen",
    wakeSound: "Für Ton hier drücken",
    fullScreen: "Vollbild",
    hasSound: "Der große Bildschirm macht den Ton. Woanders? Schalte deinen ein.",
  },
} satisfies typeof en;
