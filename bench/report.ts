/** What a benchmark found: a table for people, whose rows are also its JSON. */
export interface Report {
  title: string;
  /** How the figures were taken, in a sentence or two. */
  method: string;
  rows: Record<string, string | number>[];
}

/** From the command line. A benchmark takes what applies to it. */
export interface Options {
  /** Built-in nines, by theme. */
  courses: string[];
}

export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

/** To three significant figures, which is more than any timing here can bear. */
export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
