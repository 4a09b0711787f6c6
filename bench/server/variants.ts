import { BUILT_IN_COURSES, NINES } from "@oneball/shared/course/built-in";
import type { Course } from "@oneball/shared/course/format";

export const ROOM_PLAYERS = 8;

/** A move is a new place for a player's cursor. Only Oneball's pages do not send every one. */
export const VARIANTS = {
  stock: { label: "Stock room", movesPerSecond: 60 },
  lean: { label: "Stock room, sending less", movesPerSecond: 20 },
  oneball: { label: "Oneball", movesPerSecond: 20 },
  newCourses: { label: "Oneball, on the other courses", movesPerSecond: 20 },
  floor: { label: "Floor: bare ws", movesPerSecond: 20 },
} as const;

export type Variant = keyof typeof VARIANTS;

export function isOneball(variant: Variant): boolean {
  return variant === "oneball" || variant === "newCourses";
}

/** A course started at each of its holes in turn, so that a short run plays them all. */
function rotations(course: Course): Course[] {
  return course.holes.map((_, first) => ({
    ...course,
    title: `${course.theme} from hole ${first + 1}`,
    holes: [...course.holes.slice(first), ...course.holes.slice(0, first)],
  }));
}

/** The 18 island holes, which are the first two nines. */
export const ROTATIONS = rotations(BUILT_IN_COURSES[0] as Course);
const OTHERS = NINES.slice(2).flatMap(rotations);

export function coursesOf(variant: Variant): Course[] {
  return variant === "newCourses" ? OTHERS : ROTATIONS;
}

/** What a server process reports. Times and counts are totals since it started. */
export interface ServerReading {
  cpuMicros: number;
  ticks: number;
  /** Ticks that began more than one tick after their time. */
  lateTicks: number;
}

export interface MemoryReading {
  /** The heap's data and its buffers, after a collection. */
  liveBytes: number;
  /** The same with compiled code. */
  allBytes: number;
  residentBytes: number;
}

/** What the load generator reports, also as totals. */
export interface LoadReading {
  cpuMicros: number;
  seconds: number;
  moves: number;
  cursors: number;
  /** Bytes read by the sockets that can count them, and the number of those sockets. */
  bytes: number;
  counted: number;
  putts: number;
  closed: number;
}
