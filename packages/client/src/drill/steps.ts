import { type Course, courseFrom } from "@oneball/shared/course/format";
import type { Vec } from "@oneball/shared/motion/exact";

export interface DrillStep {
  name: "push" | "turn" | "stop";
  /** Where the putt that feeds the ball would stop on an open green. */
  feed: Vec;
  /** Where the puck is shown to wait, and to swing. One that starts `onPath` shows only once the ball is struck. */
  guide: { from: Vec; to?: Vec; onPath?: boolean };
}

export const DRILL_STEPS: DrillStep[] = [
  {
    name: "push",
    feed: { x: 22, y: 0 },
    guide: { from: { x: -4, y: 0 }, to: { x: 40, y: 0 }, onPath: true },
  },
  { name: "turn", feed: { x: 50, y: -36 }, guide: { from: { x: 37, y: -54 }, to: { x: 52, y: -16 } } },
  { name: "stop", feed: { x: 60, y: 52 }, guide: { from: { x: 5, y: 30 } } },
];

/** One green serves every step, so the view never changes. A bowl round the cup gathers a push that is a little off. */
export const DRILL_COURSE: Course = courseFrom("Drill", "meadow", [
  {
    name: "Drill",
    par: 2,
    tee: [-70, 0],
    cup: [60, 0],
    outline: [
      [-70, -24],
      [45, -58, 0.45],
      [92, -22],
      [92, 26, 0.45],
      [45, 64],
      [-70, 24, 1],
    ],
    surfaces: [
      {
        kind: "water",
        shape: [
          [24, 42, 0.5],
          [70, 44, 0.5],
        ],
      },
    ],
    slopes: [{ kind: "hill", at: [60, 0], radius: 34, height: -2 }],
  },
]);
