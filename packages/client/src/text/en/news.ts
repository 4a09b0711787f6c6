export default {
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
};
