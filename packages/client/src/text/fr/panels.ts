import type en from "../en/panels.ts";

export default {
  cube: {
    title: "Cube",
    move: "Déplacer",
    turn: "Tourner",
    left: "Gauche",
    right: "Droite",
    up: "Haut",
    down: "Bas",
    heldBy: (name) => `${name} tient le cube`,
  },

  tuning: {
    title: "Réglages",
    groups: { spring: "Ressorts", orbit: "Orbite centrée", drone: "Orbite guidée", cube: "Cube" },
    sliders: {
      springScale: "Raideur",
      springDamp: "Amorti",
      orbitRadius: "Rayon",
      orbitStep: "Pas",
      droneSpeed: "Vitesse",
      droneStep: "Virage",
      droneRun: "Ligne droite",
      cubeMove: "Déplacement",
      cubeTurn: "Rotation",
    },
    cubeForward: "Avancer droit devant lui",
    square: "Former un carré",
    reset: "Rétablir",
  },

  network: {
    title: "Réseau",
    roundTrip: "Aller-retour",
    lead: "Avance",
    ticks: "ticks",
    corrections: "Corrections",
    down: "Reçu",
    up: "Envoyé",
  },
} satisfies typeof en;
