// What the server tells of its records. No player's name and no room's code is in any of it.
import type { RoundMode } from "../match/modes/table.ts";

export const RECORD_LIMITS = {
  /** Of a team's name, in characters. */
  nameLength: 24,
  /** The signed results that one table lists. */
  listed: 10,
} as const;

/** Why a round has no place. */
export type Unranked =
  /** It is neither a daily hole nor a course that this server offers. */
  | "course"
  /** It is a past day's hole. */
  | "late"
  | "bots"
  /** Someone who was not on the team took a seat after the first stroke. */
  | "joined"
  /** It went on from a saved card: after a gathering, a closed room or a restart of the server. */
  | "resumed"
  | "gaveUp"
  /** The game was paused while the ball rolled, and the ball was then touched. */
  | "paused"
  /** The store does not answer. The room keeps trying. */
  | "unavailable";

/** Fewer strokes are better, and then fewer ticks. */
export interface RoundScore {
  strokes: number;
  /** From the first stroke to the end, without the time between holes. */
  ticks: number;
}

/** A course has a table for each of these. */
export interface TableKey {
  mode: RoundMode;
  players: number;
}

export interface Ranking {
  /** From 1, among all of the table's results, signed or not, when this one was entered. */
  place: number;
  /** How many those are, with this one. */
  results: number;
  /** Whether whoever gets this may sign it: they were on the team, nobody has signed, and the table would list it. */
  maySign: boolean;
  /** Once it is listed. */
  signed?: Pick<RecordEntry, "id" | "name">;
}

/** A finished round: the message `result`, and the answer to the request of that name. */
export type RoundResult = RoundScore &
  TableKey & {
    /** The state's `round`. */
    round: number;
    courseId: string;
    /** Whether this was a daily hole, played after its day. It is set whatever else kept the round from a place. */
    late: boolean;
  } & ((Ranking & { unranked?: undefined }) | { unranked: Unranked });

/** The answer to the request `sign`, which takes `{ name }`. If the result is signed already, it is that result. */
export type SignAnswer =
  | RoundResult
  /** The name is too long, or would show as nothing. */
  | "badName"
  /** There is no ranked result, or the sender was not on its team. */
  | "notAllowed"
  /** The table is full of better results. */
  | "notListed"
  /** The store is full, or does not answer. Try again. */
  | "unavailable";

export interface RecordEntry extends RoundScore {
  id: string;
  /** The team's, as one of them typed it. */
  name: string;
  /** When it was played, in UTC. */
  date: string;
  /** The strokes on each hole. */
  card: number[];
  /** The holes that have a replay, counted from 0. */
  replays: number[];
}

export interface RecordTable extends TableKey {
  /** The best first. */
  entries: RecordEntry[];
}

/** The answer to `GET /records/<courseId>`. */
export interface CourseRecords {
  courseId: string;
  /** The version of the rules that all of these were played under. */
  rules: number;
  /** Only those that have an entry, the smallest team first. */
  tables: RecordTable[];
}
