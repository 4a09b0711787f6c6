// What a player has achieved. Every part only ever improves, so two copies merge in any order, any number of times.

/** The smallest team of each class. The built-in holes change par at these sizes. */
export const TEAM_SIZES = [1, 2, 4, 8, 16] as const;
export type TeamSize = (typeof TEAM_SIZES)[number];

/** From worst to best. */
export const MEDALS = ["none", "bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

export const TOTALS = ["saves", "assists", "aces"] as const;
export type Totals = Record<(typeof TOTALS)[number], number>;

/** The medal is kept beside the strokes, so that a change of par takes none away. */
export interface Best {
  strokes: number;
  medal: Medal;
}

export type Bests = Partial<Record<TeamSize, Best>>;

export interface Progress {
  /** By the keys of keys.ts. */
  holes: Record<string, Bests>;
  courses: Record<string, Bests>;
  /** Daily holes by date: played on that day, and played later. */
  days: Record<string, Bests>;
  lateDays: Record<string, Bests>;
  /** The built-in holes whose solo challenge is done, by id. */
  challenges: Record<string, true>;
  /** Each loaded page counts under a random id of its own, so that a merge never adds a count to itself. */
  totals: Record<string, Totals>;
}

export const NO_PROGRESS: Progress = {
  holes: {},
  courses: {},
  days: {},
  lateDays: {},
  challenges: {},
  totals: {},
};

export function teamSizeOf(players: number): TeamSize {
  return TEAM_SIZES.findLast((size) => size <= players) ?? 1;
}

/** The most strokes that earn each medal. An ace is gold whatever the par. */
export function medalLimits(par: number, holes = 1): Record<Exclude<Medal, "none">, number> {
  return { gold: Math.max(holes, par - 1), silver: par + Math.floor(holes / 3), bronze: par + holes };
}

export function medalFor(strokes: number, par: number, holes = 1): Medal {
  const limits = medalLimits(par, holes);
  return MEDALS.findLast((medal) => medal === "none" || strokes <= limits[medal]) ?? "none";
}

function bestMedal(...medals: (Medal | undefined)[]): Medal {
  return MEDALS.findLast((medal) => medals.includes(medal)) ?? "none";
}

/** With a team of any size. */
export function medalIn(bests: Bests = {}): Medal {
  return bestMedal(...Object.values(bests).map(({ medal }) => medal));
}

function mergeRecords<Value>(
  a: Record<string, Value>,
  b: Record<string, Value>,
  merge: (a: Value, b: Value) => Value,
): Record<string, Value> {
  const merged = new Map(Object.entries(a));
  for (const [key, value] of Object.entries(b)) {
    const earlier = merged.get(key);
    merged.set(key, earlier ? merge(earlier, value) : value);
  }
  return Object.fromEntries(merged);
}

function mergeBests(a: Bests, b: Bests): Bests {
  return mergeRecords(a, b, (a, b) => ({
    strokes: Math.min(a.strokes, b.strokes),
    medal: bestMedal(a.medal, b.medal),
  }));
}

function totalsBy(count: (name: keyof Totals) => number): Totals {
  return { saves: count("saves"), assists: count("assists"), aces: count("aces") };
}

export function mergeProgress(a: Progress, part: Partial<Progress>): Progress {
  const b = { ...NO_PROGRESS, ...part };
  return {
    holes: mergeRecords(a.holes, b.holes, mergeBests),
    courses: mergeRecords(a.courses, b.courses, mergeBests),
    days: mergeRecords(a.days, b.days, mergeBests),
    lateDays: mergeRecords(a.lateDays, b.lateDays, mergeBests),
    challenges: { ...a.challenges, ...b.challenges },
    totals: mergeRecords(a.totals, b.totals, (a, b) => totalsBy((name) => Math.max(a[name], b[name]))),
  };
}

export function totalsOf({ totals }: Progress): Totals {
  return totalsBy((name) => Object.values(totals).reduce((sum, counts) => sum + counts[name], 0));
}
