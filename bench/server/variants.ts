import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import type { Course } from "@oneball/shared/course/format";

export const ROOM_PLAYERS = 8;

export const VARIANTS = {
  stock: { label: "Stock room", cursorsPerSecond: 60 },
  lean: { label: "Stock room, sending less", cursorsPerSecond: 20 },
  oneball: { label: "Oneball", cursorsPerSecond: 20 },
  floor: { label: "Floor: bare ws", cursorsPerSecond: 20 },
} as const;

export type Variant = keyof typeof VARIANTS;

const standard = BUILT_IN_COURSES[0] as Course;

/** The built-in course, started at each of its holes in turn, so that a short run plays them all. */
export const ROTATIONS: Course[] = standard.holes.map((_, first) => ({
  ...standard,
  title: `From hole ${first + 1}`,
  holes: [...standard.holes.slice(first), ...standard.holes.slice(0, first)],
}));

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
  residentBytes: number;
}

/** What the load generator reports, also as totals. */
export interface LoadReading {
  cpuMicros: number;
  seconds: number;
  cursors: number;
  /** Bytes read by the sockets that can count them, and the number of those sockets. */
  bytes: number;
  counted: number;
  putts: number;
  closed: number;
}
