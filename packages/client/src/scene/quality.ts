export type QualityName = "low" | "high";

export interface Quality {
  /** The most device pixels to a CSS pixel. */
  density: number;
  /** Grain, ripples, fine shadows and the small plants. */
  detailed: boolean;
  /** Frames slower than this, in milliseconds, call for the next level down. */
  slowMs: number;
}

/** A phone that saves power draws 30 frames a second whatever it is given, so that alone never blurs the picture. */
const LEVELS: Quality[] = [
  { density: 2, detailed: true, slowMs: 22 },
  { density: 1.5, detailed: true, slowMs: 26 },
  { density: 1, detailed: true, slowMs: 40 },
  { density: 1, detailed: false, slowMs: 50 },
  { density: 0.7, detailed: false, slowMs: Infinity },
];
const FORCED = { high: 0, low: 3 };

/** Frames are judged by their median over this long, so that one hitch or a hidden tab counts for nothing. */
const SPELL_MS = 1000;
const SPELL_FRAMES = 5;
const SMOOTH_MS = 18;
const CRAWL_MS = 80;
/** Smooth spells before a better level is tried. It doubles with each try, so the picture does not flicker. */
const PATIENCE = 8;

/** Returns a function that takes each frame's time, and says how to draw it. */
export function watchQuality(forced?: QualityName): (now: number) => Quality {
  let level = forced ? FORCED[forced] : 0;
  let times: number[] = [];
  let smoothSpells = 0;
  let patience = PATIENCE;

  function judge(): void {
    const gaps = times.slice(1).map((time, index) => time - (times[index] as number));
    const usual = gaps.sort((a, b) => a - b)[gaps.length >> 1] as number;
    times = [];
    smoothSpells = usual < SMOOTH_MS ? smoothSpells + 1 : 0;
    // Very slow frames skip the levels that could not make up for them.
    if (usual > (LEVELS[level] as Quality).slowMs)
      level = Math.max(level + 1, usual > CRAWL_MS ? FORCED.low : 0);
    else if (level > 0 && smoothSpells >= patience) {
      level--;
      smoothSpells = 0;
      patience *= 2;
    }
  }

  return (now) => {
    if (!forced && times.push(now) > SPELL_FRAMES && now - (times[0] as number) >= SPELL_MS) judge();
    return LEVELS[level] as Quality;
  };
}
