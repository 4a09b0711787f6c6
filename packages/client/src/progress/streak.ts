import { DAY_MS, utcDate } from "@oneball/shared/daily/date";
import type { Progress } from "./model.ts";

export function addDays(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * DAY_MS);
}

/** The days in a row, up to this one, whose hole was played on its day. */
export function streakTo({ days }: Progress, date: string): number {
  let count = 0;
  while (days[addDays(date, -count)]) count++;
  return count;
}

/** A streak stands until a whole day has been missed. */
export function currentStreak(progress: Progress, today: string): number {
  return streakTo(progress, today) || streakTo(progress, addDays(today, -1));
}

export function longestStreak(progress: Progress): number {
  const ends = Object.keys(progress.days).filter((date) => !progress.days[addDays(date, 1)]);
  return ends.reduce((longest, date) => Math.max(longest, streakTo(progress, date)), 0);
}
