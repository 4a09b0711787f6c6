// A round as an attempt at a record: who its team is, how long it takes, and what keeps it from a place.
import { parFor } from "@oneball/shared/course/par";
import { holeOf, NOBODY, playerAt, SEATS, type World } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import type { Unranked } from "@oneball/shared/protocol/records";
import { isHoleOver } from "@oneball/shared/replay/recorder";
import { roomTick, ticksIn } from "../match/match.ts";
import { newTeammate, noteAbsences, type Team, ticksSaved } from "./absences.ts";
import type { Game } from "./game.ts";
import { type Member, memberAt, personId } from "./roster.ts";

/** Whoever's link has been down for longer at the first stroke has gone, though their seat is still held. */
const RELOAD_TICKS = 60 * TICKS_PER_SECOND;

export interface Attempt {
  round: number;
  /** Before the first stroke, those who have moved a puck. From then on the whole team, whoever leaves. */
  team: Team;
  /** Of the first stroke. */
  began?: { tick: number; at: number };
  ticks: number;
  /** The first reason that there was. */
  unranked?: Unranked;
  /** How many holes have been counted. */
  holes: number;
  /** The match's, at the last look. */
  pausedTicks: number;
  /** The last stroke that was paused while it rolled, by its `phaseTick`, and its ticks since. */
  pausedStroke?: { phaseTick: number; from: number; to: number };
}

/** A round that is resumed on its first hole is as good as a new one. */
export function beginAttempt({ match }: Game): Attempt {
  const resumedHoles = match.world.card.length;
  return {
    round: match.round,
    team: new Map(),
    ticks: 0,
    unranked: resumedHoles > 0 ? "resumed" : undefined,
    holes: resumedHoles,
    pausedTicks: match.pausedTicks,
  };
}

function hasGone({ match, timeouts }: Game, { heldUntil }: Member): boolean {
  return heldUntil !== undefined && roomTick(match) - (heldUntil - ticksIn(timeouts.seatHold)) > RELOAD_TICKS;
}

function fixTeam(attempt: Attempt, game: Game, seated: Member[]): void {
  const { world } = game.match;
  const tick = world.phase === "rolling" ? world.phaseTick : world.tick - PATCH_TICKS;
  attempt.began = { tick, at: Date.now() };
  // The first putter is first in the order, and the other seats follow.
  const first = world.putter === NOBODY ? world.turn : world.putter;
  const after = ({ seat }: Member): number => (seat - first + SEATS) % SEATS;
  const playing = seated.filter((member) => !hasGone(game, member)).sort((a, b) => after(a) - after(b));
  const ids = new Set([...playing.map(personId), ...attempt.team.keys()]);
  attempt.team = new Map([...ids].map((id) => [id, newTeammate()]));
}

function followTeam(attempt: Attempt, game: Game): void {
  const { world } = game.match;
  const seated = game.roster.members.filter(({ seat }) => seat !== NOBODY);
  if (seated.some(({ bot }) => bot)) attempt.unranked ??= "bots";
  if (!attempt.began) {
    // A puck can hold a gate open, or move the cube, for a first stroke that its player does not stay for.
    for (const member of seated)
      if (playerAt(world, member.seat)?.steering && attempt.team.size <= SEATS)
        attempt.team.set(personId(member), newTeammate());
    if (world.strokes === 0) return;
    fixTeam(attempt, game, seated);
  }

  const linked = seated.filter(({ heldUntil }) => heldUntil === undefined);
  if (attempt.team.size > SEATS || linked.some((member) => !attempt.team.has(personId(member))))
    attempt.unranked ??= "joined";
  noteAbsences(attempt.team, world, seated);
}

/** A pause is time to think, so it counts. In the middle of a stroke it is also time to line a touch up. */
function followPause(attempt: Attempt, world: World, ticks: number): void {
  const { phase, phaseTick, tick } = world;
  if (attempt.began) attempt.ticks += ticks;
  if (phase !== "rolling") return;
  if (attempt.pausedStroke?.phaseTick === phaseTick) attempt.pausedStroke.to = tick + PATCH_TICKS;
  else if (ticks > 0) attempt.pausedStroke = { phaseTick, from: tick, to: tick + PATCH_TICKS };
}

function countHole(attempt: Attempt, { match }: Game): void {
  const { world } = match;
  attempt.holes++;
  attempt.ticks += world.phaseTick - Math.max(world.holeTick, attempt.began?.tick ?? 0);
  // Par sets the strokes of a hole that is not sunk, and follows the number of players who were there.
  const isCutShort = world.phase === "conceded" && world.par < parFor(holeOf(world), attempt.team.size);
  if (match.givenUpRound === match.round || isCutShort) attempt.unranked ??= "gaveUp";
}

/** Call once a patch interval, after stepping, with the judge's events. */
export function followAttempt(attempt: Attempt, game: Game, events: PlayEvent[]): void {
  const { world, pausedTicks } = game.match;
  const hasHoleEnded = world.card.length > attempt.holes;
  if (hasHoleEnded || !isHoleOver(world)) {
    followPause(attempt, world, pausedTicks - attempt.pausedTicks);
    followTeam(attempt, game);
  }
  attempt.pausedTicks = pausedTicks;
  if (hasHoleEnded) countHole(attempt, game);

  const { from = Infinity, to = 0 } = attempt.pausedStroke ?? {};
  for (const { type, tick, seat } of events) {
    if (type === "touch" && tick > from && tick <= to) attempt.unranked ??= "paused";
    if (type === "putt") attempt.ticks += ticksSaved(attempt.team, world, memberAt(game.roster, seat));
  }
}
