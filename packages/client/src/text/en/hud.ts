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
};
