import { type Course, courseFrom } from "./format.ts";
import { COURSE_TITLES, HOLE_TEXT } from "./holes/text.ts";

/** The exhibits stand in a row at the back, clear of the ball. The sliders set the orbits' figures. */
export const PRACTICE_COURSE: Course = courseFrom(COURSE_TITLES.practice, "meadow", [
  {
    ...HOLE_TEXT.practice,
    par: 1,
    tee: [0, 0],
    cup: [175, 95],
    outline: [
      [-220, -240],
      [220, -240, 0.414],
      [260, -200],
      [260, 120, 0.414],
      [220, 160],
      [-220, 160, 0.414],
      [-260, 120],
      [-260, -200, 0.414],
    ],
    orbiters: [
      {
        kind: "centred",
        at: [-190, -170],
        shuttle: { to: [-190, -50], ticks: 600 },
        radius: 30,
        degreesPerTick: 4,
      },
      { kind: "steered", at: [-90, -200], speed: 2, degreesPerTick: 4, restartTicks: 360 },
    ],
    cube: {
      at: [180, -140],
      size: 30,
      zone: [
        [125, -210],
        [230, 20],
      ],
      moveScale: 6,
      turnScale: 0.25,
    },
  },
]);
