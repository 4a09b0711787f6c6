import { BOT_STEPS } from "@oneball/shared/match/bots/bots";
import { weightOf } from "@oneball/shared/match/solver/thought";
import { holeOf } from "@oneball/shared/match/world";
import { type Match, submit } from "./match.ts";
import { BEAT_MS } from "./metronome.ts";

/** The process has this many rooms' worth of thought, about a fifth of a beat, to share out. */
const FULL_SHARES = 10;
/** With few rooms, each gets up to this many for each unit of its hole's weight, so that people wait less. */
const MOST_SHARES = 3;

/** How many rooms had bots in this beat so far, and in the one before. */
const rooms = { beat: 0, counted: 0, before: 0 };

function share(now: number, weight: number): number {
  const beat = Math.floor(now / BEAT_MS);
  if (beat !== rooms.beat) Object.assign(rooms, { beat, counted: 0, before: rooms.counted });
  rooms.counted++;
  return Math.ceil(
    BOT_STEPS * Math.min(MOST_SHARES * weight, FULL_SHARES / Math.max(rooms.before, rooms.counted)),
  );
}

/** Call once a beat, after the patch has gone out. Their moves queue like anyone's. */
export function moveBots(match: Match, due: number): void {
  if (!match.world.players.some(({ bot }) => bot)) return;
  const steps = share(due, weightOf(holeOf(match.world)));
  for (const input of match.bots.think(match.world, steps)) submit(match, input);
}
