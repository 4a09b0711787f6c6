import { type Course, courseFrom } from "./format.ts";
import { COURSE_TITLES, HOLE_TEXT } from "./holes/text.ts";

/** Nothing here can lose the ball. A straight putt meets the hill, so it takes a puck or a bumper to hole out. */
export const WARM_UP_COURSE: Course = courseFrom(COURSE_TITLES.warmUp, "meadow", [
  {
    ...HOLE_TEXT.warmUp,
    par: 2,
    tee: [-48, 0],
    cup: [62, 0],
    outline: [
      [-34, -62, 0.1],
      [34, -62, 0.9],
      [34, 62, 0.1],
      [-34, 62, 0.9],
    ],
    bumpers: [
      { at: [24, -36], radius: 6 },
      { at: [24, 36], radius: 6 },
    ],
    slopes: [
      { kind: "hill", at: [6, 0], radius: 22, height: 2.5 },
      { kind: "hill", at: [62, 0], radius: 22, height: -2 },
    ],
  },
]);
