import type { Slider } from "@oneball/shared/match/settings";

export default {
  cube: {
    title: "Cube",
    move: "Move",
    turn: "Turn",
    left: "Left",
    right: "Right",
    up: "Up",
    down: "Down",
    heldBy: (name: string) => `${name} has the cube`,
  },

  tuning: {
    title: "Sliders",
    groups: { spring: "Springs", orbit: "Centred orbit", drone: "Steered orbit", cube: "Cube" },
    sliders: {
      springScale: "Scale",
      springDamp: "Damp",
      orbitRadius: "Radius",
      orbitStep: "Step",
      droneSpeed: "Speed",
      droneStep: "Turn",
      droneRun: "Straight run",
      cubeMove: "Moving speed",
      cubeTurn: "Turning speed",
    } satisfies Record<Slider, string>,
    cubeForward: "Move the way it faces",
    square: "Make a square",
    reset: "Reset",
  },

  network: {
    title: "Network",
    roundTrip: "Round trip",
    lead: "Lead",
    ticks: "ticks",
    corrections: "Corrections",
    down: "Down",
    up: "Up",
  },
};
