// Whatever a player's absence does for a team, their sitting still would do too, but slowly. A record's time
// is given that wait, so that going away is never the quicker way.
import { rulesOf } from "@oneball/shared/match/modes/table";
import { AWAKE_SECONDS } from "@oneball/shared/match/pucks";
import { COUNTDOWN_TICKS } from "@oneball/shared/match/putting";
import { TURN_SECONDS } from "@oneball/shared/match/turns";
import { playerAt, type World } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { isHoleOver } from "@oneball/shared/replay/recorder";
import { type Member, personId } from "./roster.ts";

interface Teammate {
  present: boolean;
  steering: boolean;
  /** Since they last had their part in a stroke, or missed it. */
  wentAway: boolean;
  /** Since the last stroke, their going has taken their puck out of play. */
  withdrewPuck: boolean;
}

/** By `personId`, in the order in which their turns are due. */
export type Team = Map<string, Teammate>;

export function newTeammate(): Teammate {
  return { present: true, steering: false, wentAway: false, withdrewPuck: false };
}

export function noteAbsences(team: Team, world: World, seated: Member[]): void {
  for (const [id, teammate] of team) {
    const member = seated.find((each) => personId(each) === id);
    const { connected = false, steering = false } = (member && playerAt(world, member.seat)) ?? {};
    teammate.wentAway ||= teammate.present && !connected;
    teammate.withdrewPuck ||= teammate.steering && !steering;
    teammate.present = connected;
    teammate.steering = steering;
    // Every puck begins a hole out of play.
    if (isHoleOver(world)) teammate.steering = teammate.withdrewPuck = false;
  }
}

/** Everyone whose turn was due before the putter's has missed it. */
function missedTurns(team: Team, putterId: string): number {
  let missed = 0;
  for (const [id, teammate] of team.has(putterId) ? [...team] : []) {
    if (teammate.wentAway && id !== putterId) missed++;
    teammate.wentAway = id === putterId && !teammate.present;
    team.delete(id);
    team.set(id, teammate);
    if (id === putterId) break;
  }
  return missed;
}

/** Call after each putt. Returns the ticks that absences have saved it. */
export function ticksSaved(team: Team, world: World, putter?: Member): number {
  const { takesTurns, combinesAims } = rulesOf(world.mode);
  const teammates = [...team.values()];
  // With no other puck in play, the putter keeps their own touch.
  const keepsTouch = world.phase === "rolling" && playerAt(world, world.putter)?.spent === false;
  let ticks =
    keepsTouch && teammates.some((each) => each.withdrewPuck) ? AWAKE_SECONDS * TICKS_PER_SECOND : 0;
  if (takesTurns && putter) ticks += missedTurns(team, personId(putter)) * TURN_SECONDS * TICKS_PER_SECOND;
  if (combinesAims && teammates.some(({ wentAway, present }) => wentAway && !present))
    ticks += COUNTDOWN_TICKS;
  for (const teammate of teammates) {
    teammate.withdrewPuck = false;
    teammate.wentAway &&= takesTurns;
  }
  return ticks;
}
