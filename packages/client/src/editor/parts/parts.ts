// A hole seen as a flat list of parts, so that selecting, moving and deleting are each written once.
import type { Hole } from "@oneball/shared/course/format";
import type { Corner, Point } from "@oneball/shared/geometry/shapes";
import { OBSTACLE_FIELDS, type ObstacleField } from "@oneball/shared/obstacles/table";

export type List = Exclude<ObstacleField, "cube">;
type PartData = { [Of in List]: Hole[Of][number] } & {
  outline: { points: Corner[]; openEdges: number[] };
  tee: { at: Point };
  cup: { at: Point };
  cube: NonNullable<Hole["cube"]>;
};
export type Field = keyof PartData;

export const FIELDS: Field[] = ["outline", "tee", "cup", ...OBSTACLE_FIELDS];
export const LISTS = OBSTACLE_FIELDS.filter((field) => field !== "cube");

/** Where a part is in its hole. The index of a part that is not in a list is 0. */
export interface Place {
  field: Field;
  index: number;
}
export type Part<Of extends Field = Field> = {
  [F in Of]: { field: F; index: number; data: PartData[F] };
}[Of];

export function isList(field: Field): field is List {
  return LISTS.includes(field as List);
}

/** Every hole has an outline, a tee and a cup. */
export function isRemovable({ field }: Pick<Place, "field">): boolean {
  return isList(field) || field === "cube";
}

export function samePlace(a: Place, b: Place): boolean {
  return a.field === b.field && a.index === b.index;
}

function partAt(hole: Hole, { field, index }: Place): Part | undefined {
  if (field === "outline") return { field, index, data: { points: hole.outline, openEdges: hole.openEdges } };
  if (field === "tee" || field === "cup") return { field, index, data: { at: hole[field] } };
  if (field === "cube") return hole.cube && { field, index, data: hole.cube };
  const data = hole[field][index];
  return data && ({ field, index, data } as Part);
}

export function partsAt(hole: Hole, places: Place[]): Part[] {
  return places.flatMap((place) => partAt(hole, place) ?? []);
}

export function partsOf(hole: Hole): Part[] {
  return partsAt(
    hole,
    FIELDS.flatMap((field) =>
      (isList(field) ? hole[field] : [0]).map((_, index): Place => ({ field, index })),
    ),
  );
}

/** The part that a problem's path leads to. */
export function placeOfPath([field, index]: (string | number)[]): Place[] {
  const known = FIELDS.find((name) => name === field);
  if (!known) return [];
  if (!isList(known)) return [{ field: known, index: 0 }];
  return typeof index === "number" ? [{ field: known, index }] : [];
}

/** A new hole with these parts in their places. Whatever is untouched is shared with the old one. */
export function withParts(hole: Hole, parts: Part[]): Hole {
  const next = { ...hole };
  for (const part of parts) {
    if (part.field === "outline") [next.outline, next.openEdges] = [part.data.points, part.data.openEdges];
    else if (part.field === "tee" || part.field === "cup") next[part.field] = part.data.at;
    else if (part.field === "cube") next.cube = part.data;
    else {
      const lists = next as unknown as Record<List, unknown[]>;
      const field = part.field as List;
      if (lists[field] === hole[field]) lists[field] = hole[field].slice();
      lists[field][part.index] = part.data;
    }
  }
  return next;
}
