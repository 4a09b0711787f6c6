// The game that a room opens with: a new one, or its saved round.
import { createScorecard } from "@oneball/shared/protocol/scorecard";
import { roundFor } from "../courses/round.ts";
import { createMatch } from "../match/match.ts";
import type { SavedRound } from "../rounds/format.ts";
import type { Timeouts } from "../timeouts.ts";
import type { JoinOptions } from "./admission.ts";
import { createGame, type Game } from "./game.ts";
import { type Choice, type KeptRound, keepRound } from "./lobby.ts";
import { cardOf, restoreGame } from "./saved.ts";
import type { RoomServices } from "./services.ts";

export type NewRoom = Pick<JoinOptions, "mode" | "course" | "lobby">;
type Services = Pick<RoomServices, "library" | "resources" | "timeouts">;

export async function newGame(
  { library, resources, timeouts }: Services,
  { mode = "turns", course, lobby }: NewRoom,
): Promise<Game> {
  const round = await roundFor(library, mode, course);
  const game = createGame(
    createMatch(lobby ? await roundFor(library, "warmup") : round, resources),
    timeouts,
  );
  if (lobby) game.lobby = { next: { mode, course: round.courseId } };
  return game;
}

/** Whether the people of a room that gathers have gone home, as opposed to waiting for a restart to end. */
function hasDispersed(
  { gathers, savedAt, members, scorecard, lobby }: SavedRound,
  timeouts: Timeouts,
): boolean {
  const closedFor = Date.now() - savedAt;
  const isFinished = !lobby && scorecard !== undefined && scorecard.team.length > 0;
  const isEmpty = members.every(({ bot }) => bot);
  return (
    gathers && (closedFor > timeouts.regather || (isFinished && (isEmpty || closedFor > timeouts.seatHold)))
  );
}

function keptIn(saved: SavedRound): KeptRound | undefined {
  const { mode, course: courseId, members, scorecard = createScorecard() } = saved;
  const world = { mode, courseId, card: cardOf(saved, { holes: [] }) };
  return keepRound({ match: { world }, roster: { members }, scorecard });
}

/** On the warm-up green with nobody in it. Whoever was in the room still passes its lock. */
function gatheringAgain(saved: SavedRound): SavedRound {
  const { mode, course, lobby = { mode, course }, members, left } = saved;
  const absent = members.flatMap(({ tokenHash }) => tokenHash ?? []);
  return { ...saved, lobby, paused: false, members: [], left: [...left, ...absent] };
}

/** A team's round is its result, so its room never gathers again by itself. */
export function openTeamGame(
  services: Services,
  { mode, course }: Choice,
  saved?: SavedRound,
): Promise<Game> {
  if (!saved) return newGame(services, { mode, course, lobby: true });
  return reopenGame(services, { ...saved, gathers: saved.lobby !== undefined });
}

export async function reopenGame(
  { library, resources, timeouts }: Services,
  stored: SavedRound,
): Promise<Game> {
  const saved = hasDispersed(stored, timeouts) ? gatheringAgain(stored) : stored;
  const { mode, course, lobby, gathers } = saved;
  const round = await roundFor(library, lobby ? "warmup" : mode, course);
  const game = createGame(
    createMatch({ ...round, card: lobby ? [] : cardOf(saved, round.course) }, resources),
    timeouts,
  );
  restoreGame(game, saved);
  if (gathers) game.lobby = { next: lobby ?? { mode, course }, kept: lobby && keptIn(stored) };
  return game;
}
