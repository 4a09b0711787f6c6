export const WORKSHOP_TEXT = {
  jigsaw: {
    name: "Jigsaw",
    hint: "A fast ball breaks a brick and slows down. Push it on to the next row.",
  },
  yoYo: {
    name: "Yo-yo",
    hint: "A putt from the tee is too slow for the loop. Push it on the way in.",
  },
  xylophone: {
    name: "Xylophone",
    hint: "Play down the scale. Each pad bounces the ball onto the next bar, where a puck turns it.",
  },
  robot: {
    name: "Tin Robot",
    hint: "Each hand works a flipper, and a foot works the magnet. Mind the sliding mouth.",
  },
  foldingRule: {
    name: "Folding Rule",
    hint: "There is a flipper in every joint. Take one each, and wait for the ball.",
  },
  dominoes: {
    name: "Dominoes",
    hint: "Hop from tile to tile, and turn the ball before it sticks. Both pips of the last are cups.",
  },
  steamEngine: {
    name: "Steam Engine",
    hint: "Lower the coupling, pass the pistons, and blow the ball up the funnel.",
  },
  toyFort: {
    name: "Toy Fort",
    hint: "Race round the ramparts. A magnet swings the ball through each tower: let go in time.",
  },
  jackInTheBox: {
    name: "Jack-in-the-Box",
    hint: "Burst the lid, loop the spring twice and leap for the nose. Everyone has a job.",
  },
};
