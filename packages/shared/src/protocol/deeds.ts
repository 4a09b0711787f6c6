/** What is counted of each player's round. Each is also the name of an award. */
export const DEEDS = [
  "aces",
  "saves",
  "touchesIntoCup",
  "longestChain",
  "sandSaves",
  "centimetresGained",
  "sinks",
  "longestPush",
  "chainsStarted",
  "holesHelped",
  "holesPutted",
  "touches",
  "holesPlayed",
] as const;
export type Deed = (typeof DEEDS)[number];

export interface Contributor {
  /** Outlasts a new name and a new connection. It never leaves the server. */
  id: string;
  name: string;
  seat: number;
  bot: boolean;
}

export interface Contribution extends Contributor {
  deeds: Partial<Record<Deed, number>>;
}
