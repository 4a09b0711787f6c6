// Which of a room's results are this player's own, from what the server has confirmed.
import { isSave } from "@oneball/shared/ending/chains";
import { rulesOf } from "@oneball/shared/match/modes/table";
import { strokesOn } from "@oneball/shared/match/scoring";
import { NOBODY, playerAt } from "@oneball/shared/match/world";
import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import type { Confirmed } from "../../net/session.ts";
import type { Totals } from "../../progress/model.ts";

/** A hole in which this player had a seat. */
interface Attended {
  round: number;
  holeTick: number;
  /** The most that were there at once, bots included, as they are for par. */
  players: number;
  /** Once it has ended. */
  strokes?: number;
}

/** By hole. It is plain data, so that it can outlast a reload. */
export type Attendance = Record<number, Attended>;

export interface Outcome {
  /** Its index, or none for the whole round. */
  hole?: number;
  strokes: number;
  par: number;
  players: number;
  /** Whether the ball went in, or in any hole of the round. */
  sunk: boolean;
}

export interface Earned {
  /** Each comes once from a follower, and again after a reload. */
  outcomes: Outcome[];
  /** These never come again. */
  totals: Totals;
}

function attend(attendance: Attendance, { world, seat, people }: Confirmed, sawPutt: boolean): void {
  const { hole, holeTick, card, strokes } = world;
  const [inPlay, known] = [card.length <= hole, attendance[hole]?.holeTick === holeTick];
  if (!inPlay && (known || !sawPutt)) return;
  if (!known || seat === NOBODY)
    for (const index of Object.keys(attendance).map(Number)) if (index >= hole) delete attendance[index];
  if (seat === NOBODY || strokes === 0) return;
  const present = world.players.filter(({ connected }) => connected).length;
  const players = Math.max(present, attendance[hole]?.players ?? 1);
  attendance[hole] = { round: people.round ?? 0, holeTick, players };
}

/** A round that is taken up again has a new number, and is known by its scores. */
function outcomesOf(attendance: Attendance, { world, people }: Confirmed): Outcome[] {
  const { holes: results } = people.scorecard;
  const holes = world.card.slice(0, results.length).flatMap(({ strokes, par }, hole) => {
    const attended = attendance[hole];
    if (attended?.round === (people.round ?? 0)) attended.strokes ??= strokes;
    if (attended?.strokes !== strokes) return [];
    return [{ hole, strokes, par, players: attended.players, sunk: !!results[hole]?.sunk }];
  });
  const count = world.course.holes.length;
  if (results.length < count || 2 * holes.length <= count) return holes;
  const round = {
    strokes: strokesOn(world.card),
    par: world.card.reduce((sum, { par }) => sum + par, 0),
    players: Math.max(...holes.map(({ players }) => players)),
    sunk: results.some(({ sunk }) => sunk),
  };
  return [...holes, round];
}

/** A stroke of the whole team is everyone's. */
function isOwnAce(event: PlayEvent, seat: number): boolean {
  if (event.type !== "sink" || event.strokes !== 1) return false;
  return event.seat === seat || event.seat === NOBODY || event.chain.includes(seat);
}

/** Follows one round. Give it each confirmed state, with the events since the last. It keeps `attendance` up to date. */
export function createFollower(attendance: Attendance): (now: Confirmed, events: PlayEvent[]) => Earned {
  const reported = new Set<Outcome["hole"]>();
  let last: { seat: number; assists: number } | undefined;

  return (now, heard) => {
    const { world, seat } = now;
    const totals = { saves: 0, assists: 0, aces: 0 };
    if (!rulesOf(world.mode).scored) return { outcomes: [], totals };
    const events = seat === NOBODY ? [] : heard.filter(({ tick }) => tick >= world.holeTick);
    const sawPutt = events.some(({ type }) => type === "putt");
    attend(attendance, now, sawPutt);

    // After a reload, the assists that the seat has were counted by the page before.
    if (world.hole === 0 && events.some((event) => event.type === "putt" && event.strokes === 1))
      last ??= { seat, assists: 0 };
    const assists = playerAt(world, seat)?.assists ?? 0;
    if (last?.seat === seat) totals.assists = Math.max(0, assists - last.assists);
    last = { seat, assists };
    totals.saves = events.filter(
      (event) => event.type === "touch" && event.seat === seat && isSave(event),
    ).length;
    totals.aces = events.filter((event) => isOwnAce(event, seat)).length;

    const outcomes = outcomesOf(attendance, now).filter(({ hole }) => !reported.has(hole));
    for (const { hole } of outcomes) reported.add(hole);
    return { outcomes, totals };
  };
}
