// The world's card knows only seats, and seats change hands. This is the rest of it, by name.
import type { Credits, World } from "../match/world.ts";
import type { Contribution } from "./deeds.ts";

/** Of those who have left, only this many stay on the card: the latest. */
const MOST_DEPARTED = 32;

export interface HoleResult {
  sunk: boolean;
  /** Empty if the hole was given up, or the whole team struck the putt. */
  sinker: string;
}

export interface PlayerResult extends Credits {
  name: string;
  seat: number;
  bot: boolean;
}

export interface Scorecard {
  /** One for each entry of the world's card. */
  holes: HoleResult[];
  /** Those who earned a credit in this round, and then left. */
  departed: PlayerResult[];
  /** Empty until the last hole ends. Then everyone who played, and only a verdict on the last stroke changes it. */
  team: PlayerResult[];
  /** What the awards are made from. Only a server's room keeps them. */
  contributions?: Contribution[];
}

export function createScorecard(): Scorecard {
  return { holes: [], departed: [], team: [] };
}

/** Someone who leaves and comes back under one name has one row. */
function withPlayer(rows: PlayerResult[], player: Omit<PlayerResult, "name">, name: string): PlayerResult[] {
  const { seat, bot, putts, assists, sinks } = player;
  const earlier = rows.find((row) => row.name === name && row.bot === bot);
  const row = {
    name,
    seat,
    bot,
    putts: putts + (earlier?.putts ?? 0),
    assists: assists + (earlier?.assists ?? 0),
    sinks: sinks + (earlier?.sinks ?? 0),
  };
  return [...rows.filter((other) => other !== earlier), row];
}

/** Keeps what someone has earned in this round, for when they no longer have it in a seat. */
export function keepCredits(scorecard: Scorecard, player: PlayerResult): void {
  if (player.putts + player.assists === 0 || scorecard.team.length > 0) return;
  scorecard.departed = withPlayer(scorecard.departed, player, player.name).slice(-MOST_DEPARTED);
}

/** Call after stepping, at least once in the pause after each hole. True if a hole has ended since. */
export function noteResult(scorecard: Scorecard, world: World, nameAt: (seat: number) => string): boolean {
  const score = world.card[scorecard.holes.length];
  if (!score) return false;
  scorecard.holes.push({ sunk: world.phase === "sunk", sinker: nameAt(score.sankBy) });
  if (world.card.length === world.course.holes.length) {
    scorecard.team = world.players
      .reduce((rows, player) => withPlayer(rows, player, nameAt(player.seat)), scorecard.departed)
      .sort((a, b) => a.seat - b.seat);
    scorecard.departed = [];
  }
  return true;
}
