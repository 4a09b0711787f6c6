import { holeId } from "@oneball/client/progress/keys";
import { MEDALS, type Progress, TEAM_SIZES } from "@oneball/client/progress/model";
import { addDays } from "@oneball/client/progress/streak";
import { BUILT_IN_HOLES } from "@oneball/shared/course/built-in";

const COURSES = ["eighteen", "meadow", "dusk", "alpine", "workshop", "canyon", "station"];

/** Every built-in hole and course with every team, every challenge, and three visits on each of 365 days to this one. */
export function fullProgress(today: string): Progress {
  const holes = BUILT_IN_HOLES.map((hole) => holeId(hole) as string);
  const dates = Array.from({ length: 365 }, (_, day) => addDays(today, -day));
  const table = (keys: string[], strokes: number) =>
    Object.fromEntries(
      keys.map((key, index) => [
        key,
        Object.fromEntries(TEAM_SIZES.map((size) => [size, { strokes, medal: MEDALS[1 + (index % 3)] }])),
      ]),
    );
  const visits = Array.from({ length: 3 * dates.length }, (_, visit) => `${visit}`.padStart(10, "v"));
  return {
    holes: table(holes, 3),
    courses: table(COURSES, 27),
    days: table(dates, 4),
    lateDays: {},
    challenges: Object.fromEntries(holes.map((hole) => [hole, true])),
    totals: Object.fromEntries(visits.map((visit) => [visit, { saves: 3, assists: 12, aces: 1 }])),
  };
}
