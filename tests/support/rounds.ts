// A room's game, played with no socket and no clock.
import { advance, judgeTouches, submit } from "@oneball/server/match/match";
import { logPlay } from "@oneball/server/room/ending";
import { type Game, updateScorecard } from "@oneball/server/room/game";
import type { Input } from "@oneball/shared/match/inputs";

/** One patch interval, as a room does it. */
export function playPatch(game: Game, inputs: Input[] = []) {
  for (const input of inputs) submit(game.match, input);
  advance(game.match);
  updateScorecard(game);
  logPlay(game, judgeTouches(game.match));
}
