export const STATION_TEXT = {
  comet: {
    name: "Comet",
    hint: "A putt alone is too slow for the loop. Push the ball as it crosses the ice.",
  },
  saucer: {
    name: "Tractor Beam",
    hint: "Hold your magnet to pull the ball up the beam, and let go as it passes.",
  },
  ringedPlanet: {
    name: "Ringed Planet",
    hint: "Three fans blow the ball round the ring. Everyone else pushes it between them.",
  },
  satellite: {
    name: "Solar Wings",
    hint: "A big plate tilts each wing towards where you stand on it. Steer the ball through.",
  },
  moonshot: {
    name: "Moonshot",
    hint: "Push the ball once round the Earth, over its own path and down onto the Moon.",
  },
  alien: {
    name: "Martian",
    hint: "Flip the ball back at the bricks until it breaks through. Either eye will do.",
  },
  dipper: {
    name: "Big Dipper",
    hint: "Pass the ball from star to star. A flipper bats it round each sharp corner.",
  },
  rayGun: {
    name: "Ray Gun",
    hint: "One pulls the trigger, one charges the barrel, and one draws the shot to the target.",
  },
  mothership: {
    name: "Mothership",
    hint: "All hands on deck: five plates, two loops and a leap onto the bridge.",
  },
};
