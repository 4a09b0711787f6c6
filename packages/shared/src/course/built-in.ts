import { type Course, courseFrom, type Hole, type HoleFile } from "./format.ts";
import { ALPINE } from "./holes/alpine/nine.ts";
import { BAT } from "./holes/bat.ts";
import { BOOMERANG } from "./holes/boomerang.ts";
import { BOOT } from "./holes/boot.ts";
import { BUTTERFLY } from "./holes/butterfly.ts";
import { CANYON } from "./holes/canyon/nine.ts";
import { CLOVER } from "./holes/clover.ts";
import { CRESCENT } from "./holes/crescent.ts";
import { GOLDFISH } from "./holes/goldfish.ts";
import { HEART } from "./holes/heart.ts";
import { HORSESHOE } from "./holes/horseshoe.ts";
import { KEY } from "./holes/key.ts";
import { LIGHTNING } from "./holes/lightning.ts";
import { PINBALL } from "./holes/pinball.ts";
import { RABBIT } from "./holes/rabbit.ts";
import { ROCKET } from "./holes/rocket.ts";
import { SEASHELL } from "./holes/seashell.ts";
import { SNAIL } from "./holes/snail.ts";
import { SNOWMAN } from "./holes/snowman.ts";
import { STAR } from "./holes/star.ts";
import { STATION } from "./holes/station/nine.ts";
import { COURSE_TITLES } from "./holes/text.ts";
import { WORKSHOP } from "./holes/workshop/nine.ts";

const MEADOW = [GOLDFISH, HORSESHOE, SEASHELL, KEY, CLOVER, BOOMERANG, BUTTERFLY, RABBIT, BOOT];
const DUSK = [SNAIL, PINBALL, SNOWMAN, CRESCENT, HEART, BAT, LIGHTNING, ROCKET, STAR];

const ISLANDS = [
  courseFrom(COURSE_TITLES.eighteen, "meadow", [
    ...MEADOW,
    ...DUSK.map((hole): HoleFile => ({ ...hole, theme: "dusk" })),
  ]),
  courseFrom(COURSE_TITLES.meadow, "meadow", MEADOW),
  courseFrom(COURSE_TITLES.dusk, "dusk", DUSK),
];

/** The first is the default. */
export const BUILT_IN_COURSES: Course[] = [
  ...ISLANDS,
  courseFrom(COURSE_TITLES.alpine, "alpine", ALPINE),
  courseFrom(COURSE_TITLES.workshop, "workshop", WORKSHOP),
  courseFrom(COURSE_TITLES.canyon, "canyon", CANYON),
  courseFrom(COURSE_TITLES.station, "station", STATION),
];

/** Each hole is in exactly one of these. */
export const NINES: Course[] = BUILT_IN_COURSES.slice(1);

/** A nine's holes, each with its theme. */
export function themedHoles({ holes, theme }: Course): Hole[] {
  return holes.map((hole) => ({ ...hole, theme }));
}

/** Every hole once. The first eighteen are the default course. */
export const BUILT_IN_HOLES: Hole[] = NINES.flatMap(themedHoles);

/** The first release's three courses. Its saved rounds and links name these, by a hash of their contents. */
export const RETIRED_COURSES: Course[] = ISLANDS.map((course) => ({
  ...course,
  holes: course.holes.map(({ teamPars, ...hole }) => hole),
}));
