// What is known of a course before it is fetched, and what follows from that for a team that is choosing.

import { flatten, type Point } from "../geometry/shapes.ts";
import { distance, type Vec } from "../motion/exact.ts";
import type { Course, Hole } from "./format.ts";
import { type Pars, parFor, parsOf } from "./par.ts";

export interface CourseListing extends Pars {
  id: string;
  title: string;
  holes: number;
  /** Of the last hole, roughly, for a small picture. */
  outline: Point[];
}

const OUTLINE_PARTS = 50;

/** An estimate: a hole's opening and result, and a stroke's aim and roll. */
const HOLE_SECONDS = 8;
const STROKE_SECONDS = 12;

const TEAM_SIZES = [1, 2, 3, 4, 6, 8, 12, 16];
/** In par for a hole. With more, a team is too small for the course. */
const TEDIOUS = 5;
/** With this or less, more players have no strokes left to save. */
const TRIVIAL = 2.25;
/** Enough strokes for everyone to have a part in a hole, and no more. */
const IDEAL = 3;

/** Thins the points of curves, and keeps both ends of every long edge. */
function roughOutline({ outline }: Hole): Point[] {
  const points = flatten(outline, true);
  const edges = points.map((point, index) => distance(point, points[index + 1] ?? (points[0] as Vec)));
  const gap = edges.reduce((sum, edge) => sum + edge) / OUTLINE_PARTS;
  const kept: Vec[] = [];
  for (const [index, point] of points.entries()) {
    const last = kept.at(-1);
    if (!last || distance(last, point) >= gap || (edges[index] as number) >= gap) kept.push(point);
  }
  return kept.map(({ x, y }) => [Math.round(x), Math.round(y)]);
}

export function listingOf(id: string, course: Course): CourseListing {
  const outline = roughOutline(course.holes.at(-1) as Hole);
  return { id, title: course.title, holes: course.holes.length, ...parsOf(course), outline };
}

type Length = Pars & Pick<CourseListing, "holes">;

function meanPar(course: Length, players: number): number {
  return parFor(course, players) / course.holes;
}

export function minutesFor(course: Length, players: number): number {
  const seconds = course.holes * HOLE_SECONDS + parFor(course, players) * STROKE_SECONDS;
  return Math.max(1, Math.round(seconds / 60));
}

/** From the smallest team that does not find it tedious, to twice the smallest that finds it trivial. */
export function suitedTeams(course: Length): { fewest: number; most: number } {
  const firstWithin = (par: number): number | undefined =>
    TEAM_SIZES.find((size) => meanPar(course, size) <= par);
  return {
    fewest: firstWithin(TEDIOUS) ?? 1,
    most: Math.min(16, Math.max(4, 2 * (firstWithin(TRIVIAL) ?? 16))),
  };
}

export function suits(course: Length, players: number): boolean {
  const { fewest, most } = suitedTeams(course);
  return players >= fewest && players <= most;
}

/** The course that best fills the time of this team. Other things equal, a nine, and then the longer. */
export function suggestedCourse<Listed extends Length>(
  courses: Listed[],
  players: number,
): Listed | undefined {
  const misfit = (course: Length): number =>
    (suits(course, players) ? 0 : 100) +
    Math.abs(meanPar(course, players) - IDEAL) +
    Math.abs(course.holes - 9) / 3;
  return courses.toSorted((a, b) => misfit(a) - misfit(b) || b.par - a.par)[0];
}
