import { type Course, courseFrom, type Hole, holeFormat } from "@oneball/shared/course/format";
import { boxCorners } from "../parts/geometry.ts";

/** A plain green that can be played as it is. */
export function blankHole(name: string): Hole {
  const outline = boxCorners({ x: -120, y: -60 }, { x: 120, y: 60 });
  return holeFormat.parse({ name, par: 2, tee: [-90, 0], cup: [90, 0], outline });
}

export function blankCourse(title: string, holeName: string): Course {
  return courseFrom(title, "meadow", [blankHole(holeName)]);
}
