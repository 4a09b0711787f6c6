import type en from "../en/panels.ts";

export default {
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
