export default {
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
};
