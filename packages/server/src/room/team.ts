// A team's room follows its tournament: who may be in it, when it starts, and what it has scored.
import { isDeepStrictEqual } from "node:util";
import { mayGiveUp } from "@oneball/shared/match/escapes";
import { isWarmUp } from "@oneball/shared/match/modes/table";
import { overPar } from "@oneball/shared/match/scoring";
import { hashOf } from "../codes.ts";
import { roundFor } from "../courses/round.ts";
import { startRound, submit } from "../match/match.ts";
import { Refused } from "../refused.ts";
import type { Tournament } from "../tournaments/format.ts";
import { entryOf, type TeamReport, withReport } from "../tournaments/teams.ts";
import type { Game } from "./game.ts";
import type { Member } from "./roster.ts";
import type { RoomServices } from "./services.ts";

const FOLLOW_MS = 500;
/** Putts alone are reported this many times in the time after which a team is idle. */
const REPORTS_PER_IDLE = 10;

export interface TeamFollower {
  /** Rejects with `Refused` unless this token has a place on the team, or the tournament is over. */
  admit(token: string | undefined): Promise<void>;
  /** Call once a patch interval. It waits for nothing. */
  update(): void;
  /** Reports for the last time. */
  finish(): Promise<void>;
}

/** A room that closed now would play this hole again from the tee, with its strokes forgotten. */
export function owesHole({ roster, match: { world } }: Game): boolean {
  return roster.tournament !== undefined && world.strokes > 0 && mayGiveUp(world);
}

export function followTournament(
  room: string,
  opened: Tournament,
  game: Game,
  { tournaments, library, timeouts, log }: RoomServices,
  remove: (member: Member) => void,
): TeamFollower {
  const { roster, match } = game;
  const { code, mode, course } = opened;
  const number = opened.teams.findIndex((team) => team.room === room);
  let { startsAt } = opened;
  let isBusy = false;
  let followedAt = -Infinity;
  let strokes = 0;
  let activeAt = 0;
  roster.tournament = code;

  /** From here on it is a room like any other. */
  function release(): void {
    roster.tournament = undefined;
    game.dirty = true;
  }

  function isOnTeam(tournament: Tournament, tokenHash = ""): boolean {
    return tournament.endedAt !== undefined || entryOf(tournament, tokenHash)?.room === room;
  }

  function describe(): TeamReport {
    const { card } = match.world;
    const names = new Map(roster.members.map(({ tokenHash = "", name }) => [tokenHash, name]));
    return { holes: card.length, toPar: overPar(card), activeAt, names };
  }

  function report(): Promise<void> {
    return tournaments.update(code, (latest) => {
      const team = latest.teams[number];
      if (team && latest.endedAt === undefined) latest.teams[number] = withReport(latest, team, describe());
    });
  }

  const isDueToStart = (): boolean => Date.now() >= (startsAt ?? Infinity) && isWarmUp(match.world.mode);

  /** Whatever fails is still to be done at the next call. */
  async function follow(): Promise<void> {
    if (isDueToStart())
      await startRound(match, async (last) =>
        isWarmUp(last.mode) ? roundFor(library, mode, course) : undefined,
      );
    const latest = await tournaments.read(code);
    const team = latest.teams[number];
    if (!team || latest.endedAt !== undefined) return release();
    startsAt = latest.startsAt;
    for (const member of roster.members) if (!isOnTeam(latest, member.tokenHash)) remove(member);
    if (!isDeepStrictEqual(team, withReport(latest, team, describe()))) await report();
  }

  function fail(error: unknown): void {
    if (!(error instanceof Refused)) log.error({ err: error }, "a room could not follow its tournament");
    else if (error.reason === "noTournament") release();
  }

  return {
    async admit(token) {
      if (!roster.tournament) return;
      // Not from a copy, since another process may just have entered them.
      const isWelcome = await tournaments.update(code, (latest) => isOnTeam(latest, token && hashOf(token)));
      if (!isWelcome) throw new Refused("notOnTeam");
    },

    update() {
      if (!roster.tournament) return;
      const now = Date.now();
      if (match.world.strokes !== strokes && now - activeAt > timeouts.idleTeam / REPORTS_PER_IDLE)
        activeAt = now;
      strokes = match.world.strokes;
      if (roster.members.length === 0 && owesHole(game)) submit(match, { type: "giveUp" });

      const isFirstDue = isDueToStart() && followedAt < (startsAt ?? 0);
      if (isBusy || (Math.abs(now - followedAt) < FOLLOW_MS && !isFirstDue)) return;
      [isBusy, followedAt] = [true, now];
      void follow()
        .catch(fail)
        .finally(() => {
          isBusy = false;
        });
    },

    async finish() {
      if (roster.tournament) await report().catch(fail);
    },
  };
}
