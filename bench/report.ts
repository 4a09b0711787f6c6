/** What a benchmark found: a table for people, whose rows are also its JSON. */
export interface Report {
  title: string;
  /** How the figures were taken, in a sentence or two. */
  method: string;
  rows: Record<string, string | number>[];
}
