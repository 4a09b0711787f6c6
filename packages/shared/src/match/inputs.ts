import type { Course } from "../course/format.ts";
import type { Mode } from "./modes/table.ts";
import type { Settings } from "./settings.ts";
import type { Credits, Score } from "./world.ts";

/** All that a player is doing. What it leaves out is let go. */
export interface Cursor {
  /** Centimetres on the ground. */
  x: number;
  y: number;
  /** The putt being drawn, 1 long at full power. */
  aim?: [number, number];
  /** The cube's keys, as bits. */
  keys?: number;
}

/** A direction of any length, and a force. */
export interface Roll {
  x: number;
  y: number;
  force: number;
}

export interface Round {
  course: Course;
  courseId: string;
  mode: Mode;
  /** The holes already played, when a saved round is resumed. */
  card?: Score[];
}

/** Where the ball was last struck, or the tee. */
export type TakeBackTo = "lie" | "tee";

/** Everything that can change the world. */
export type Input =
  | ({ type: "cursor"; seat: number } & Cursor)
  | ({ type: "roll"; seat: number } & Roll)
  | { type: "takeBack"; seat: number; to: TakeBackTo }
  | { type: "giveUp" }
  | { type: "join"; seat: number; bot: boolean; credits?: Credits }
  | { type: "leave"; seat: number }
  | { type: "presence"; seat: number; connected: boolean }
  | { type: "assist"; seat: number }
  | { type: "holdTurn"; seat: number; held: boolean }
  | { type: "tune"; settings: Partial<Settings> }
  | ({ type: "start" } & Round);

/** An input for the step that brings the world to `tick`. */
export type StampedInput = Input & { tick: number };
