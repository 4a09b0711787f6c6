import type { Goal } from "@oneball/shared/challenges/goals";

export default {
  title: "Challenge",
  goals: {
    ace: "Knock your first putt into the cup with your puck",
    coins: "Steer your first putt to the coin",
    twoCoins: "Steer your first putt to both coins",
    ring: "Make your first putt stop in the gold ring",
    coinAndRing: "Get the coin and stop in the gold ring, in one stroke",
    noBounce: "Steer your first putt to the coin, with no bounce",
    platesOnly: "Get your first putt to the coin with plates, and no touch",
    waterSave: "Putt at the water, then save the ball and get the coin",
    edgeSave: "Putt at the drop, then save the ball and get the coin",
  } satisfies Record<Goal | "twoCoins", string>,
  met: "Challenge done!",
  missed: "Challenge missed",
  doneBefore: "Done before",
  count: (done: number, all: number) => `${done} of ${all}`,
  next: "Next challenge",
  back: "Go back",
  unknown: "There is no such challenge",
};
