export const CANYON_TEXT = {
  arrow: {
    name: "Flying Arrow",
    hint: "Putt hard to clear the chasm. Then push the ball on to the arrow's tip.",
  },
  rattlesnake: {
    name: "Rattlesnake",
    hint: "Spread out along the snake, and push the ball from each boost to the next.",
  },
  hat: {
    name: "Ten-Gallon Hat",
    hint: "Roll onto the ferry. Press its plate once the ball is aboard, and it throws it on.",
  },
  saguaro: {
    name: "Prickly Customer",
    hint: "Any of the three cups will do. Spines stop the ball dead, so flip it into an arm.",
  },
  village: {
    name: "Cliff Village",
    hint: "Down from roof to roof. Wait on a lower one, and push the ball as it lands.",
  },
  mailTrain: {
    name: "Mail Train",
    hint: "Three drawbridges, three plates. Let go with the ball on yours to tip it onwards.",
  },
  mineCart: {
    name: "Gold Mine",
    hint: "Each tunnel fires the ball along the level below. Be there before it is.",
  },
  dynamite: {
    name: "Short Fuse",
    hint: "Keep the spark moving down the fuse. Arrive fast, and it blasts through the walls.",
  },
  thunderbird: {
    name: "Thunderbird",
    hint: "Two fans, a bridge, a ferry and a leap into the eye. Pick your job before the putt.",
  },
};
