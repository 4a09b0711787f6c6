export const ALPINE_TEXT = {
  mitten: {
    name: "Mitten",
    hint: "Off the cuff and onto the palm. Knock the ball up the thumb as it passes.",
  },
  scarf: {
    name: "Long Scarf",
    hint: "Spread out along it and pass the ball on. Everyone has one touch in each stroke.",
  },
  snowflake: {
    name: "Snowflake",
    hint: "Either cup will do. Agree on one, and let its magnet swing the ball round.",
  },
  skiJump: {
    name: "Ski Jump",
    hint: "Putt hard and fly over the lake. The fans steer the ball, even in the air.",
  },
  firTree: {
    name: "Fir Tree",
    hint: "Down from branch to branch. Flip the ball across each one as it lands.",
  },
  penguin: {
    name: "Penguin",
    hint: "One puck tilts the ice. Slide round the fish, and into either eye.",
  },
  cableCar: {
    name: "Cable Car",
    hint: "Wait until the ball is aboard, then drive the ferry to throw it on.",
  },
  postHorn: {
    name: "Post Horn",
    hint: "Three fans, one long note. Blow the ball round the coil and out of the bell.",
  },
  avalanche: {
    name: "Avalanche",
    hint: "Dodge the snowballs, burst the drift and jump the crevasse. Keep it rolling!",
  },
};
