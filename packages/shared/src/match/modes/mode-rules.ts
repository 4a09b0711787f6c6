/** What sets a mode apart. The rules, the bots, the server and the page ask these, and never a mode's name. */
export interface ModeRules {
  /** Only one player may putt, on a timer, and then the turn passes. */
  takesTurns: boolean;
  /** A putt fixes the player's arrow, and the mean of all the arrows makes the stroke. */
  combinesAims: boolean;
  puttsWhileRolling: boolean;
  /** If not, nothing is counted or recorded, and a sunk ball goes back to the tee. */
  scored: boolean;
  /** Played on the practice green, with its sliders, whatever course was chosen. */
  practiceGreen: boolean;
  /** A bot takes its turn, if there are turns. Otherwise people have the first say. */
  botsPutt: "never" | "withoutPeople" | "ifPeopleWait";
}
