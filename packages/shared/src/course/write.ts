import { COURSE_LIMITS } from "../obstacles/limits.ts";
import type { Course, Hole, Theme } from "./format.ts";

export function courseOf(title: string, theme: Theme, holes: Hole[]): Course {
  return { format: "oneball-course", version: 1, title, theme, holes };
}

/** A hole with no team pars has no such field, so that its id stays the same and any release reads it. */
export function withPars(hole: Hole, par: number, teamPars: Hole["teamPars"] = []): Hole {
  const { teamPars: _, ...plain } = hole;
  return teamPars.length > 0 ? { ...plain, par, teamPars } : { ...plain, par };
}

/** Leaves out the defaults that a large hole would otherwise repeat thousands of times. */
function withoutBlanks(this: object, key: string, value: unknown): unknown {
  const isEmptyList = Array.isArray(value) && value.length === 0 && "outline" in this;
  return isEmptyList || value === false || (key === "hint" && value === "") ? undefined : value;
}

export function compactCourse(course: Course): string {
  return JSON.stringify(course, withoutBlanks);
}

/** The course, its list of holes, a hole and a hole's lists are spread over lines. Each part has one. */
function spread(value: unknown, indent: string): string {
  const isPoint = Array.isArray(value) && typeof value[0] === "number";
  const isPart = indent.length >= (Array.isArray(value) ? 8 : 6);
  if (typeof value !== "object" || isPoint || isPart) return JSON.stringify(value);
  const inner = `${indent}  `;
  const lines = Object.entries(value as object).map(
    ([key, item]) => `${inner}${Array.isArray(value) ? "" : `"${key}": `}${spread(item, inner)}`,
  );
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  return `${open}\n${lines.join(",\n")}\n${indent}${close}`;
}

/** A file for people to read and to diff, unless its indentation would take it past the limit. */
export function writeCourse(course: Course): string {
  const compact = compactCourse(course);
  const readable = `${spread(JSON.parse(compact), "")}\n`;
  return new TextEncoder().encode(readable).length <= COURSE_LIMITS.bytes ? readable : compact;
}
