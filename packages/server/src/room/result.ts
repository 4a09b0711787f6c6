// Enters a finished round in the records, tells the room where it stands, and lets its team sign it.
import { randomBytes } from "node:crypto";
import { visibleText } from "@oneball/shared/course/visible-text";
import { utcDate } from "@oneball/shared/daily/date";
import { type RoundMode, rulesOf } from "@oneball/shared/match/modes/table";
import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import { RECORD_LIMITS, type RoundResult, type SignAnswer } from "@oneball/shared/protocol/records";
import type { Recording } from "@oneball/shared/replay/recorder";
import type { NamedCourse } from "../courses/library.ts";
import type { RankedCourse } from "../records/record-store.ts";
import { Refused } from "../refused.ts";
import { type Attempt, beginAttempt, followAttempt } from "./attempt.ts";
import { isBeingJudged } from "./ending.ts";
import type { Game } from "./game.ts";
import { type Member, personId } from "./roster.ts";
import type { RoomServices } from "./services.ts";

/** A daily hole that was begun on its day may end this long after midnight. */
const GRACE_MS = 15 * 60_000;

export interface Results {
  /** Call once a patch interval, after `logPlay`, with the judge's events. It waits for nothing. */
  update(events: PlayEvent[]): void;
  /** The last finished round's, until another begins. */
  result(member: Member): RoundResult | null;
  sign(member: Member, payload: unknown): Promise<SignAnswer>;
}

interface Finished extends NamedCourse {
  attempt: Attempt;
  /** For its entry, should it be signed. */
  id: string;
  card: number[];
  mode: RoundMode;
  endedAt: number;
  recordings: ReadonlyMap<number, Recording>;
  /** The `performance.now()` at which it is to be entered, or entered again. */
  dueAt: number;
  ranked?: RankedCourse;
  result?: RoundResult;
  signing?: Promise<"notListed" | "unavailable" | undefined>;
}

type Services = Pick<RoomServices, "records" | "library" | "daily" | "timeouts" | "log">;

function finish({ match: { world, recorder } }: Game, attempt: Attempt): Finished {
  const { course, courseId } = world;
  const card = world.card.map(({ strokes }) => strokes);
  const id = randomBytes(5).toString("hex");
  return {
    attempt,
    id,
    course,
    courseId,
    card,
    mode: world.mode as RoundMode,
    endedAt: Date.now(),
    recordings: recorder.round,
    dueAt: 0,
  };
}

function isLate({ attempt, endedAt }: Finished, date: string): boolean {
  return date !== "" && utcDate(Math.max(attempt.began?.at ?? endedAt, endedAt - GRACE_MS)) > date;
}

function teamName(payload: unknown): string {
  const { name } = Object(payload);
  const shown = typeof name === "string" ? visibleText(name) : "";
  return [...shown].length <= RECORD_LIMITS.nameLength ? shown : "";
}

/** `tell` is called whenever the result changes. */
export function followResults(game: Game, services: Services, tell: () => void): Results {
  const { records, library, daily, timeouts, log } = services;
  const { match } = game;
  let attempt = beginAttempt(game);
  /** One that was over before it was resumed has no result of its own. */
  let isOver = match.world.phase === "finished";
  let finished: Finished | undefined;
  /** The round before this one, for whoever was typing its name when the host began another. */
  let previous: { round: Finished; until: number } | undefined;

  function noteFailure(error: unknown): "unavailable" {
    if (!(error instanceof Refused)) log.error({ err: error }, "a room could not use the records");
    return "unavailable";
  }

  async function rank(round: Finished): Promise<RoundResult> {
    const { attempt, course, courseId, mode, card } = round;
    const strokes = card.reduce((sum, each) => sum + each);
    const score = { mode, players: attempt.team.size, strokes, ticks: attempt.ticks };
    const common = { ...score, round: attempt.round, courseId, late: isLate(round, game.daily) };
    try {
      const date = await daily.dateOf(round);
      common.late = isLate(round, date);
      // The generator is no secret, so tomorrow's hole can be uploaded and begun today.
      const hasTable = date ? utcDate(attempt.began?.at ?? round.endedAt) >= date : library.offers(courseId);
      const unranked = !hasTable ? "course" : common.late ? "late" : attempt.unranked;
      if (unranked) return { ...common, unranked };
      round.ranked = { courseId, title: course.title, daily: date || undefined };
      const { wouldList, ...place } = await records.enter(round.ranked, score);
      return { ...common, ...place, maySign: wouldList };
    } catch (error) {
      round.dueAt = performance.now() + timeouts.saveRetry;
      return { ...common, unranked: noteFailure(error) };
    }
  }

  async function enter(round: Finished): Promise<void> {
    round.dueAt = Infinity;
    const before = round.result;
    round.result = await rank(round);
    if (round === finished && (!before || before.unranked !== round.result.unranked)) tell();
  }

  function resultFor(member: Member, round = finished): RoundResult | null {
    if (!round?.result) return null;
    const current = { ...round.result, round: round.attempt.round };
    if (current.unranked) return current;
    return { ...current, maySign: current.maySign && round.attempt.team.has(personId(member)) };
  }

  async function list(round: Finished, name: string): Promise<"notListed" | undefined> {
    const { id, card, ranked, endedAt } = round;
    const result = round.result as RoundResult & { unranked?: undefined };
    const { mode, players, strokes, ticks } = result;
    const entry = { id, name, date: ranked?.daily ?? utcDate(endedAt), mode, players, strokes, ticks, card };
    const listedAs = await records.sign(ranked as RankedCourse, entry, round.recordings);
    round.result = { ...result, maySign: false, ...(listedAs && { signed: { id, name: listedAs } }) };
    if (round === finished) tell();
    return listedAs ? undefined : "notListed";
  }

  return {
    result: (member) => resultFor(member),

    update(events) {
      const { world } = match;
      const { scored } = rulesOf(world.mode);
      if (attempt.round !== match.round) {
        attempt = beginAttempt(game);
        isOver = !scored || world.phase === "finished";
        if (!isOver) {
          previous = finished?.result?.unranked
            ? undefined
            : finished && { round: finished, until: performance.now() + timeouts.lateSigning };
          finished = undefined;
        }
        // The room has come back to its final card.
        else if (scored && finished) finished.attempt.round = match.round;
      }
      if (previous && previous.until <= performance.now()) previous = undefined;
      if (!previous && match.recorder.previousRound.size > 0) match.recorder.previousRound.clear();
      if (scored && !isOver) {
        followAttempt(attempt, game, events);
        isOver = world.card.length === world.course.holes.length && !isBeingJudged(game);
        if (isOver) finished = finish(game, attempt);
      }
      if (finished && finished.dueAt <= performance.now()) void enter(finished);
    },

    async sign(member, payload) {
      const { round: wanted = finished?.attempt.round } = Object(payload);
      const round = [finished, previous?.round].find((each) => each?.attempt.round === wanted);
      if (!round?.result || round.result.unranked || !round.attempt.team.has(personId(member)))
        return "notAllowed";
      const name = teamName(payload);
      if (!name) return "badName";
      // The first name stands. Whoever signs after it gets the same answer.
      round.signing ??= list(round, name).catch((error) => {
        round.signing = undefined;
        return noteFailure(error);
      });
      return (await round.signing) ?? (resultFor(member, round) as RoundResult);
    },
  };
}
