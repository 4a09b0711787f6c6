// The words that show over the course.

import type { Slider } from "@oneball/shared/match/settings";
import type { Effect } from "@oneball/shared/protocol/play-events";

export default {
  hud: {
    hole: (number: number, holes: number) => `Hole ${number} of ${holes}`,
    par: (par: number) => `Par ${par}`,
    strokes: "Strokes",
    standings: "Standings",
    menu: "Menu",
    mute: "Mute",
    unmute: "Turn sound on",
    cancel: "Cancel",
    seconds: (seconds: number) => `${seconds} seconds left`,
  },

  prompt: {
    yourPutt: "Your putt",
    theirPutt: (name: string) => `${name} is putting`,
    anyone: "Anyone may putt",
    together: "Everyone aims",
    locked: "Your arrow is in",
    rolling: "Steer it with your puck!",
    teamSteers: "Your team is steering",
    resumed: "The round was resumed after a break, so this hole starts from the tee",
    spent: "Your touch is spent",
    skipped: "You were skipped. Move to get back in",
    watching: "You are watching",
    lastStroke: "Last stroke",
  },

  hints: {
    putt: {
      mouse: "Drag back from anywhere, then let go",
      touch: "Drag back from anywhere, then let go",
      keys: "Space to aim, W A S D to adjust, Space to putt",
      pad: "A to aim, left stick to adjust, A to putt",
    },
    puttFromBall: "Drag back from the ball, then let go",
    puck: {
      mouse: "Your puck follows the mouse. Swing it into the rolling ball",
      touch: "Slide a finger to swing your puck into the rolling ball",
      keys: "Swing your puck into the rolling ball with W A S D",
      pad: "Swing your puck into the rolling ball with the left stick",
    },
    tapPlate: "Tap to put your puck on a plate.",
    yourPuck: "Your puck",
  },

  news: {
    ace: "Hole in one!",
    /** From three under par to three over. */
    scores: ["Albatross!", "Eagle!", "Birdie!", "Par", "Bogey", "Double bogey", "Triple bogey"],
    sunk: "In the cup!",
    conceded: "Picked up",
    strokes: (strokes: number): string => (strokes === 1 ? "1 stroke" : `${strokes} strokes`),
    sankBy: (name: string) => `sunk by ${name}`,
    steeredBy: "Steered home by",
    chain: (touches: number) => `A chain of ${touches}!`,
    splash: "Splash!",
    fall: "Off the course!",
    arrowsCancelled: "The arrows cancelled out. Aim again, at no cost",
    penalty: "One penalty stroke",
    joined: (name: string) => `${name} joined`,
    left: (name: string) => `${name} left`,
    youHost: "You are the host now",
    newRound: (host: string) => `${host} started a new round`,
    takenBack: "The ball was taken back, for one stroke",
  },

  verdicts: {
    /** Each follows the toucher's name. */
    effects: (centimetres: number): Record<Effect, string> => ({
      closer: `: ${centimetres}\u00a0cm closer`,
      further: `: ${centimetres}\u00a0cm further away`,
      none: ": no gain, no harm",
      intoCup: " sent it to the cup",
      offCup: ": off course for the cup",
      savedFromWater: " saved it from the water",
      savedFromEdge: " saved it from the edge",
      intoWater: ": into the water",
      overEdge: ": over the edge",
      intoSand: ": into the sand",
      outOfSand: " kept it out of the sand",
    }),
    chain: "Chain",
  },

  drill: {
    title: "Tutorial",
    skip: "Skip",
    done: "You can steer!",
    toPutt: (how: string) => `When it is your putt: ${how}`,
    move: {
      mouse: "Move the mouse. Your puck follows it",
      touch: "Slide a finger. Your puck follows it",
      keys: "Move your puck with W A S D",
      pad: "Move your puck with the left stick",
    },
    push: {
      ask: "Let the ball pass, then push it home",
      passed: "Good push!",
      harmed: "Swing from behind it, towards the cup",
    },
    turn: {
      ask: "Knock the ball towards the cup",
      passed: "Well turned!",
      harmed: "Swing from its far side, towards the cup",
    },
    stop: {
      ask: "Put your puck in its way, before the water",
      passed: "Saved!",
      harmed: "Meet the ball head on",
    },
  },

  misses: {
    late: "Too late: the ball had passed",
    early: "Too early: the ball was not there yet",
    wide: "Just wide: swing through the ball",
    spent: "Your puck was spent: one touch a stroke",
    ownPutt: "The putt was your touch",
    asleep: "Your puck was asleep: move it to wake it",
    cupRing: "Pucks cannot touch inside the cup’s ring",
    puttRing: "Pucks cannot touch inside the putt’s ring",
    atRest: "Too late: the ball had stopped",
  },

  offers: { decline: (offer: string) => `No thanks: ${offer}` },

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

  reactions: {
    title: "Reactions",
    names: { love: "Love it", laugh: "Ha ha", wow: "Wow", oops: "Oops" },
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
