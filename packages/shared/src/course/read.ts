// From a file to a course that is safe to play, or to a message that names the hole, the field and the cause.

import { z } from "zod";
import type { Problem } from "../obstacles/causes.ts";
import { COURSE_LIMITS, type HoleLimits } from "../obstacles/limits.ts";
import { finish } from "../tasks/run.ts";
import { errorsOf } from "./errors.ts";
import { ENGLISH, type HoleLabel } from "./file-errors.ts";
import { type Course, courseFormat, type Hole, holeFormat } from "./format.ts";
import { limitErrorsOf } from "./limit-errors.ts";
import { fieldName, InvalidFile, parseJson, parseWith, quote } from "./reading.ts";

export const TOO_BIG = ENGLISH.errors.courseTooBig();

/** `playable` also refuses errors such as a cup in a wall. `drawable` is for work in progress and for old replays. */
export type Demand = "playable" | "drawable";

const envelope = courseFormat.extend({ holes: z.array(z.unknown()).max(COURSE_LIMITS.holes).min(1) });

function holeLabel(hole: unknown, index: number): HoleLabel {
  const name = z.object({ name: z.string() }).safeParse(hole).data?.name;
  return { number: index + 1, name: name && quote(name) };
}

function errorFor(hole: Hole, index: number, { path, cause }: Problem): InvalidFile {
  return new InvalidFile(["problems", cause], { subject: holeLabel(hole, index), field: fieldName(path) });
}

/** Such as: Hole 2 ("Mill"), cup: This is inside a wall. */
export function describeProblem(hole: Hole, index: number, problem: Problem): string {
  return errorFor(hole, index, problem).message;
}

function checkLabel(value: unknown): void {
  const { format, version } = Object(value);
  if (format === "oneball-replay") throw new InvalidFile(["replayAsCourse"]);
  if (format !== "oneball-course") throw new InvalidFile(["notCourse"]);
  if (typeof version === "number" && version > 1) throw new InvalidFile(["newerCourse", version]);
}

/** An open wall has fewer segments than corners, but never fewer than half. */
function hasTooManyCorners(hole: unknown, limits: HoleLimits): boolean {
  const { walls, surfaces, slopes } = Object(hole);
  const lines = [walls, surfaces, slopes].flat().map((part) => part?.points ?? part?.shape);
  const corners = lines.reduce((sum, line) => sum + (Array.isArray(line) ? line.length : 0), 0);
  return corners > 2 * limits.segments + limits.surfaceSegments + limits.slopeSegments;
}

function checkHole(value: unknown, index: number, demand: Demand, limits: HoleLimits): Hole {
  // Ahead of the format, which would otherwise go through a megabyte of corners in one piece.
  if (hasTooManyCorners(value, limits))
    throw new InvalidFile(["problems", "tooManySegments", "tooManySurfaceSegments"], {
      subject: holeLabel(value, index),
      field: "",
    });
  const hole = parseWith(holeFormat, value, holeLabel(value, index));
  // A layout lives as long as its hole, and those of a whole course are large: lay out a copy.
  const copy = { ...hole };
  const problem = limitErrorsOf(copy, limits) ?? (demand === "playable" ? errorsOf(copy)[0] : undefined);
  if (problem) throw errorFor(hole, index, problem);
  return hole;
}

/** Pauses before each hole, so that a server can step its rooms in between. */
export function* checkInSteps(
  value: unknown,
  demand: Demand = "playable",
  limits: HoleLimits = COURSE_LIMITS,
): Generator<void, Course> {
  checkLabel(value);
  const { $schema: _, ...course } = parseWith(envelope, value, "The course");
  const holes: Hole[] = [];
  for (const [index, hole] of course.holes.entries()) {
    yield;
    holes.push(checkHole(hole, index, demand, limits));
  }
  return { ...course, holes };
}

/** A course with its defaults filled in and its keys in the format's order. Throws `InvalidFile`. */
export function checkCourse(value: unknown, demand?: Demand, limits?: HoleLimits): Course {
  return finish(checkInSteps(value, demand, limits));
}

export function courseJson(file: Uint8Array | string): unknown {
  const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
  if (bytes.length > COURSE_LIMITS.bytes) throw new InvalidFile(["courseTooBig"]);
  return parseJson(bytes);
}

export function readCourse(file: Uint8Array | string, demand?: Demand): Course {
  return checkCourse(courseJson(file), demand);
}
