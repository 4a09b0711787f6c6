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

  verdicts: {
    effects: (centimetres) => ({
      closer: `: ${centimetres}\u00a0cm näher`,
      further: `: ${centimetres}\u00a0cm weiter weg`,
      none: ": weder besser noch schlechter",
      intoCup: " lenkt ihn ins Loch",
      offCup: ": am Loch vorbei",
      savedFromWater: " rettet ihn vor dem Wasser",
      savedFromEdge: " rettet ihn vor dem Absturz",
      intoWater: ": ins Wasser",
      overEdge: ": über die Kante",
      intoSand: ": in den Sand",
      outOfSand: " rettet ihn vor dem Sand",
    }),
    chain: "Kette",
  },

  drill: {
    title: "Tutorial",
    skip: "Überspringen",
    done: "Du kannst lenken!",
    toPutt: (how) => `Wenn du dran bist: ${how}`,
    move: {
      mouse: "Beweg die Maus. Dein Puck folgt ihr",
      touch: "Zieh mit dem Finger. Dein Puck folgt ihm",
      keys: "Beweg deinen Puck mit W A S D",
      pad: "Beweg deinen Puck mit dem linken Stick",
    },
    push: {
      ask: "Lass den Ball vorbei und schieb ihn ins Loch",
      passed: "Gut geschoben!",
      harmed: "Triff ihn von hinten, zum Loch hin",
    },
    turn: {
      ask: "Stoß den Ball zum Loch hin",
      passed: "Gut gelenkt!",
      harmed: "Triff ihn von der anderen Seite, zum Loch hin",
    },
    stop: {
      ask: "Stell ihm vor dem Wasser deinen Puck in den Weg",
      passed: "Gerettet!",
      harmed: "Stopp den Ball von vorn",
    },
  },

  misses: {
    late: "Zu spät: Der Ball war schon vorbei",
    early: "Zu früh: Der Ball war noch nicht da",
    wide: "Knapp daneben: Schwing durch den Ball",
    spent: "Dein Puck war verbraucht: eine Berührung pro Schlag",
    ownPutt: "Der Putt war deine Berührung",
    asleep: "Dein Puck schlief: Beweg ihn, um ihn zu wecken",
    cupRing: "Im Ring um das Loch trifft kein Puck",
    puttRing: "Im Ring um den Putt trifft kein Puck",
    atRest: "Zu spät: Der Ball lag schon still",
  },

  offers: { decline: (offer) => `Nein danke: ${offer}` },

  cube: {
    title: "Würfel",
    move: "Schieben",
    turn: "Drehen",
    left: "Links",
    right: "Rechts",
    up: "Oben",
    down: "Unten",
    heldBy: (name) => `${name} hat den Würfel`,
  },

  tuning: {
    title: "Regler",
    groups: { spring: "Federn", orbit: "Orbit mit Zentrum", drone: "Gelenkter Orbit", cube: "Würfel" },
    sliders: {
      springScale: "Stärke",
      springDamp: "Dämpfung",
      orbitRadius: "Radius",
      orbitStep: "Schritt",
      droneSpeed: "Tempo",
      droneStep: "Drehung",
      droneRun: "Gerade",
      cubeMove: "Fahrtempo",
      cubeTurn: "Drehtempo",
    },
    cubeForward: "In Blickrichtung fahren",
    square: "Quadrat fliegen",
    reset: "Standard",
  },

  reactions: {
    title: "Reaktionen",
    names: { love: "Toll", laugh: "Haha", wow: "Wahnsinn", oops: "Hoppla" },
  },

  network: {
    title: "Netzwerk",
    roundTrip: "Umlaufzeit",
    lead: "Vorlauf",
    ticks: "Ticks",
    corrections: "Korrekturen",
    down: "Empfangen",
    up: "Gesendet",
  },
} satisfies typeof en;
