import type { Deed } from "@oneball/shared/protocol/deeds";

export default {
  highlights: "Highlights",
  skip: "Skip",
  hole: (hole: number) => `Hole ${hole}`,
  saved: "What a save!",
  failed: "The awards could not be fetched. Try again from the scorecard.",
  lost: "The server has not kept every hole’s replay, so highlights may be missing.",
  copy: "Copy picture",
  save: "Save picture",
  copied: "Picture copied",
  notCopied: "The picture could not be copied. Save it instead.",
  kinds: {
    save: "Best save",
    touch: "Best touch",
    chain: "Longest chain",
    blunder: "Worst blunder",
    ace: "Hole in one",
  },
  awards: (count: number): Record<Deed, [title: string, reason: string]> => ({
    aces: ["Ace", count === 1 ? "Putted a hole in one" : `Putted ${count} holes in one`],
    saves: ["Lifeguard", count === 1 ? "Saved a lost ball" : `Saved ${count} lost balls`],
    touchesIntoCup: [
      "Finisher",
      count === 1 ? "Steered it into the cup" : `Steered it into the cup ${count} times`,
    ],
    longestChain: ["Strong link", `Part of a chain of ${count}`],
    sandSaves: [
      "Beach patrol",
      count === 1 ? "Kept it out of the sand" : `Kept it out of the sand ${count} times`,
    ],
    centimetresGained: ["Engine room", `Gained ${count}\u00a0cm in all`],
    sinks: ["Steady hand", count === 1 ? "Struck a putt that dropped" : `Struck ${count} putts that dropped`],
    longestPush: ["Powerhouse", `Gained ${count}\u00a0cm in one touch`],
    chainsStarted: ["Spark", count === 1 ? "Started a chain" : `Started ${count} chains`],
    holesHelped: ["Helping hand", count === 1 ? "Helped on a hole" : `Helped on ${count} holes`],
    holesPutted: ["Stepped up", count === 1 ? "Putted on a hole" : `Putted on ${count} holes`],
    touches: [
      "In the thick of it",
      count === 1 ? "Got a puck to the ball" : `Got to the ball ${count} times`,
    ],
    holesPlayed: ["Good company", count === 1 ? "There for a hole" : `There for ${count} holes`],
  }),
};
