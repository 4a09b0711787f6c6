// Courses that are put together afresh each time that they are chosen.

import { NINES, themedHoles } from "../course/built-in.ts";
import type { Course, Hole } from "../course/format.ts";
import { COURSE_TITLES } from "../course/holes/text.ts";
import { suits } from "../course/listing.ts";
import { parFor, parsOf } from "../course/par.ts";
import { courseOf, withPars } from "../course/write.ts";
import { createRng, type Rng, shuffled } from "../match/rng.ts";
import { finish } from "../tasks/run.ts";
import { suggestTeamPars } from "../teams/pars.ts";
import { proveDesign } from "./daily.ts";
import { SET_PIECES } from "./design.ts";

export type Mix = "quickThree" | "shuffle" | "randomNine";

/** Far past any date, so that a random nine never gives away a daily hole. */
const DESIGN_DAYS = [100_000, 2_000_000] as const;
/** Fewer than for the daily hole, since there are nine to wait for, perhaps on a phone. */
const TEAM_PLAYS = 2;
const TEAM_STEPS = 200_000;

/** So many of these holes, the easiest first. */
function deal(title: string, nines: Course[], count: number, players: number, rng: Rng): Course {
  const dealt = shuffled(nines.flatMap(themedHoles), rng).slice(0, count);
  return courseOf(
    title,
    "meadow",
    dealt.toSorted((a, b) => parFor(a, players) - parFor(b, players)),
  );
}

function generate(rng: Rng, onProgress: (share: number) => void): Course {
  const first = rng.between(...DESIGN_DAYS);
  const holes = Array.from({ length: 9 }, (_, index): Hole => {
    onProgress(index / 9);
    const { theme: _theme, ...hole } = finish(proveDesign(first + index, SET_PIECES.all)).hole;
    return withPars(hole, hole.par, finish(suggestTeamPars(hole, TEAM_PLAYS, TEAM_STEPS)));
  });
  return courseOf(
    COURSE_TITLES.randomNine,
    rng.pick(NINES).theme,
    holes.toSorted((a, b) => a.par - b.par),
  );
}

/** The same seed and team always give the same course. Only a random nine takes long enough to report on. */
export function mixCourse(
  mix: Mix,
  seed: number,
  players: number,
  onProgress = (_share: number): void => {},
): Course {
  const rng = createRng(seed);
  if (mix === "randomNine") return generate(rng, onProgress);
  if (mix === "shuffle") return deal(COURSE_TITLES.shuffle, NINES, 9, players, rng);
  const suited = NINES.filter((nine) => suits({ holes: nine.holes.length, ...parsOf(nine) }, players));
  return deal(COURSE_TITLES.quickThree, suited.length > 0 ? suited : NINES, 3, players, rng);
}
