import type en from "../en/hud.ts";

export default {
  hud: {
    hole: (number, holes) => `Bahn ${number} von ${holes}`,
    par: (par) => `Par ${par}`,
    strokes: "Schläge",
    standings: "Tabelle",
    menu: "Menü",
    mute: "Ton aus",
    unmute: "Ton an",
    cancel: "Abbrechen",
    seconds: (seconds) => `Noch ${seconds} Sekunden`,
  },

  prompt: {
    yourPutt: "Du bist dran",
    theirPutt: (name) => `${name} ist dran`,
    anyone: "Alle dürfen putten",
    together: "Alle zielen",
    locked: "Dein Pfeil steht",
    rolling: "Lenk ihn mit deinem Puck!",
    teamSteers: "Dein Team lenkt",
    resumed: "Die Runde geht nach einer Unterbrechung weiter, diese Bahn beginnt am Abschlag",
    spent: "Dein Stoß ist verbraucht",
    skipped: "Du wurdest übersprungen. Beweg dich, um weiterzuspielen",
    watching: "Du schaust zu",
    lastStroke: "Letzter Schlag",
  },

  hints: {
    putt: {
      mouse: "Irgendwo nach hinten ziehen und loslassen",
      touch: "Irgendwo nach hinten ziehen und loslassen",
      keys: "Leertaste zielt, W A S D richtet aus, Leertaste puttet",
      pad: "A zielt, der linke Stick richtet aus, A puttet",
    },
    puttFromBall: "Vom Ball aus nach hinten ziehen und loslassen",
    puck: {
      mouse: "Dein Puck folgt der Maus. Schwing ihn gegen den rollenden Ball",
      touch: "Schwing deinen Puck mit dem Finger gegen den rollenden Ball",
      keys: "Schwing deinen Puck mit W A S D gegen den rollenden Ball",
      pad: "Schwing deinen Puck mit dem linken Stick gegen den rollenden Ball",
    },
    tapPlate: "Tippe auf eine Platte, um deinen Puck abzulegen.",
    yourPuck: "Dein Puck",
  },
} satisfies typeof en;
