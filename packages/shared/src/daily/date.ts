export const DAY_MS = 24 * 3600_000;

/** Such as 2027-01-02. The day turns at midnight UTC, for everyone at once. */
export function utcDate(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10);
}

export function dailyTitle(date: string): string {
  return `Daily hole ${date}`;
}

export function dateInTitle(title: string): string | undefined {
  return /^Daily hole (\d{4}-\d\d-\d\d)$/.exec(title)?.[1];
}

/** The earliest date that has a hole. */
export const FIRST_DAILY = "2027-01-01";
