// Where a result stands among the others.
import { MODES } from "@oneball/shared/match/modes/table";
import {
  type Ranking,
  RECORD_LIMITS,
  type RecordTable,
  type RoundScore,
  type TableKey,
} from "@oneball/shared/protocol/records";
import type { Scores, SignedEntry } from "./format.ts";

/** A table keeps the times of this many results. Below them, all who took as many strokes share a place. */
export const TIMED_RESULTS = 1000;

export type Place = Pick<Ranking, "place" | "results">;
type Counted = Pick<Scores, "best" | "rest">;

function compare(a: RoundScore, b: RoundScore): number {
  return a.strokes - b.strokes || a.ticks - b.ticks;
}

/** Level results share a place. */
export function addScore({ best, rest }: Counted, { strokes, ticks }: RoundScore): Place {
  const score = { strokes, ticks };
  const better = best.findLastIndex((other) => compare(other, score) < 0) + 1;
  best.splice(better, 0, score);
  for (const last of best.splice(TIMED_RESULTS)) rest[last.strokes] = (rest[last.strokes] ?? 0) + 1;

  let [place, results] = [better + 1, best.length];
  for (const [theirs, count] of Object.entries(rest)) {
    if (Number(theirs) < strokes) place += count;
    results += count;
  }
  return { place, results };
}

export function removeScore({ best, rest }: Counted, score: RoundScore): void {
  const at = best.findIndex((other) => compare(other, score) === 0);
  const count = rest[score.strokes];
  if (at >= 0) best.splice(at, 1);
  else if (count) rest[score.strokes] = count - 1;
}

function tableOf(entries: SignedEntry[], { mode, players }: TableKey): SignedEntry[] {
  return entries.filter((entry) => entry.mode === mode && entry.players === players);
}

/** Of two that are level, the first to sign is ahead. */
export function wouldList(entries: SignedEntry[], result: RoundScore & TableKey): boolean {
  const last = tableOf(entries, result)[RECORD_LIMITS.listed - 1];
  return !last || compare(result, last) < 0;
}

/** Returns those that its table then has no room for. */
export function addEntry(signed: { entries: SignedEntry[] }, entry: SignedEntry): SignedEntry[] {
  const entries = [...signed.entries, entry].sort(compare);
  const displaced = tableOf(entries, entry).slice(RECORD_LIMITS.listed);
  signed.entries = entries.filter((each) => !displaced.includes(each));
  return displaced;
}

/** Those that have an entry, the smallest team first. */
export function tablesOf(entries: SignedEntry[]): RecordTable[] {
  const tables = new Map<string, RecordTable>();
  for (const { mode, players, ...entry } of entries) {
    const key = `${mode} ${players}`;
    if (!tables.has(key)) tables.set(key, { mode, players, entries: [] });
    tables.get(key)?.entries.push(entry);
  }
  return [...tables.values()].sort(
    (a, b) => a.players - b.players || MODES.indexOf(a.mode) - MODES.indexOf(b.mode),
  );
}
