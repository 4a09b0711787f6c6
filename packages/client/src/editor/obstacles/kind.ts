import type { Hole, HoleFile } from "@oneball/shared/course/format";
import type { Point } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";
import type { ComponentChildren } from "preact";
import type { Figure } from "../parts/figures.ts";
import type { Handle } from "../parts/handles.ts";
import type { Field, List, Part } from "../parts/parts.ts";

/** As in a file: the format fills in the defaults. */
type NewPart<Of extends Field> = Of extends List
  ? NonNullable<HoleFile[Of]>[number]
  : Of extends "cube"
    ? HoleFile[Of]
    : Part<Of>["data"];

/** A tool of the palette that puts a part at a point. */
export interface PlacingToolOf<Of extends Field> {
  group: "layout" | "ground" | "obstacles" | "machines";
  /** An SVG path, stroked on a grid of 24. */
  icon: string;
  create(at: Point, hole: Hole): NewPart<Of>;
}

export interface FieldsProps<Of extends Field> {
  hole: Hole;
  part: Part<Of>;
  /** Changes in a row with the same name are undone as one. */
  set(changes: Partial<Part<Of>["data"]>, name?: string): void;
}

/**
 * What the editor knows of the parts in one field of a hole. Their numbers get sliders from the format, and
 * they are moved, turned and mirrored by the names of their fields, as transform.ts lists them.
 */
export interface EditorKind<Of extends Field> {
  /** By their names in the editor's words. */
  tools: Record<string, PlacingToolOf<Of>>;
  /** Without one, a part has its first tool's name, and its number. */
  name?(part: Part<Of>): string;
  figures(part: Part<Of>, hole: Hole): Figure[];
  /** `pixel` is the centimetres that one covers. The first handle is the one that a drag sets on a new part. */
  handles?(part: Part<Of>, pixel: number, hole: Hole): Handle[];
  /** Its extent is hard to see from straight above, so its figures always show. */
  outlined?: boolean;
  /** Dashed lines to whatever it is linked to, other than plates. */
  wires?(part: Part<Of>): Vec[][];
  /** Any settings but numbers and links to plates. */
  Fields?(props: FieldsProps<Of>): ComponentChildren;
}
