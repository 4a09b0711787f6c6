// A hole seen as a flat list of parts, so that selecting, moving and deleting are each written once.

import type { Hole, PART_FORMATS } from "@oneball/shared/course/format";
import type { Corner, Point } from "@oneball/shared/geometry/shapes";
import { centreAt } from "@oneball/shared/match/poses";
import { clamp } from "@oneball/shared/motion/exact";
import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import { dequal } from "dequal/lite";
import type { z } from "zod";
import { toPoint } from "./geometry.ts";
import { startOf } from "./orbits.ts";

type Formats = typeof PART_FORMATS;
export type PartData = { [Kind in keyof Formats]: z.output<Formats[Kind]> } & {
  outline: { points: Corner[]; openEdges: number[] };
  tee: { at: Point };
  cup: { at: Point };
};
export type Kind = keyof PartData;

/** The kind of part in each of a hole's lists. Slopes and orbiters say their own. */
const LISTS = {
  surfaces: "surface",
  slopes: undefined,
  walls: "wall",
  bumpers: "bumper",
  boosts: "boost",
  tunnels: "tunnel",
  plates: "plate",
  gates: "gate",
  orbiters: undefined,
} as const;
type List = keyof typeof LISTS;
const FIELDS = ["outline", "tee", "cup", ...(Object.keys(LISTS) as List[]), "cube"] as const;

/** Where a part is in its hole. The index of a part that is not in a list is 0. */
export interface Place {
  field: (typeof FIELDS)[number];
  index: number;
}
export type Part<Of extends Kind = Kind> = { [K in Of]: Place & { kind: K; data: PartData[K] } }[Of];

export function isList(field: Place["field"]): field is List {
  return field in LISTS;
}

/** Every hole has an outline, a tee and a cup. */
export function isRemovable({ field }: Place): boolean {
  return isList(field) || field === "cube";
}

export function samePlace(a: Place, b: Place): boolean {
  return a.field === b.field && a.index === b.index;
}

export function partAt(hole: Hole, { field, index }: Place): Part | undefined {
  if (field === "outline")
    return { field, index, kind: field, data: { points: hole.outline, openEdges: hole.openEdges } };
  if (field === "tee" || field === "cup") return { field, index, kind: field, data: { at: hole[field] } };
  if (field === "cube") return hole.cube && { field, index, kind: field, data: hole.cube };
  const data = hole[field][index];
  return data && ({ field, index, kind: LISTS[field] ?? (data as { kind: Kind }).kind, data } as Part);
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
    if (part.kind === "outline") [next.outline, next.openEdges] = [part.data.points, part.data.openEdges];
    else if (part.kind === "tee" || part.kind === "cup") next[part.kind] = part.data.at;
    else if (part.kind === "cube") next.cube = part.data;
    else {
      const lists = next as unknown as Record<List, unknown[]>;
      const field = part.field as List;
      if (lists[field] === hole[field]) lists[field] = hole[field].slice();
      lists[field][part.index] = part.data;
    }
  }
  return next;
}

/** A moon that loses its parent circles the point where the parent starts. */
function orphaned(hole: Hole, index: number): PartData["centred"] {
  const { reach } = COURSE_LIMITS;
  const { x, y } = centreAt(startOf(hole), index, 1);
  const at = toPoint({ x: clamp(x, -reach, reach), y: clamp(y, -reach, reach) });
  return { ...(hole.orbiters[index] as PartData["centred"]), at, parent: undefined };
}

/** Nothing is left pointing at what has gone: gates forget its plates, and its moons circle by themselves. */
export function without(hole: Hole, places: Place[]): Hole {
  const gone = new Set(places.map(({ field, index }) => `${field}${index}`));
  const next = { ...hole, cube: gone.has("cube0") ? undefined : hole.cube };
  for (const field of Object.keys(LISTS) as List[]) {
    Object.assign(next, { [field]: hole[field].filter((_, index) => !gone.has(`${field}${index}`)) });
  }

  const ids = new Set(next.plates.map(({ id }) => id));
  next.gates = next.gates.map((gate) => ({ ...gate, plates: gate.plates.filter((id) => ids.has(id)) }));
  next.orbiters = next.orbiters.map((orbiter, _, kept) => {
    if (orbiter.kind !== "centred" || orbiter.parent === undefined) return orbiter;
    const parent = kept.indexOf(hole.orbiters[orbiter.parent] as typeof orbiter);
    return parent < 0 ? orphaned(hole, hole.orbiters.indexOf(orbiter)) : { ...orbiter, parent };
  });
  return next;
}

/** A to Z, then A2 and so on. */
export function freePlateId(taken: string[]): string {
  for (let count = 0; ; count++) {
    const id = String.fromCharCode(65 + (count % 26)) + (count < 26 ? "" : Math.floor(count / 26) + 1);
    if (!taken.includes(id)) return id;
  }
}

/**
 * Copies of parts of `source`, placed at the ends of the hole's lists. Those that were linked are linked to each
 * other. A link to a part that was not copied stays only if the hole has that very part: its index or id may
 * belong to another.
 */
export function copiesFor(hole: Hole, parts: Part[], source: Hole): Part[] {
  const counts = new Map<List, number>();
  const plateIds = new Map<string, string>();
  const orbiterIndices = new Map<number | undefined, number>();
  const taken = hole.plates.map(({ id }) => id);
  const plateIn = ({ plates }: Hole, id: string): unknown => plates.find((plate) => plate.id === id);
  const sharesPlate = (id: string): boolean =>
    taken.includes(id) && dequal(plateIn(hole, id), plateIn(source, id));

  // In this order a plate comes before its gate, and a parent before its moons.
  const ordered = parts.toSorted(
    (a, b) => FIELDS.indexOf(a.field) - FIELDS.indexOf(b.field) || a.index - b.index,
  );
  return ordered.flatMap((part): Part[] => {
    if (!isList(part.field)) return part.kind === "cube" && !hole.cube ? [part] : [];
    const index = counts.get(part.field) ?? hole[part.field].length;
    counts.set(part.field, index + 1);

    if (part.kind === "plate") {
      const id = freePlateId([...taken, ...plateIds.values()]);
      plateIds.set(part.data.id, id);
      return [{ ...part, index, data: { ...part.data, id } }];
    }
    if (part.kind === "gate") {
      const plates = part.data.plates.flatMap((id) => plateIds.get(id) ?? (sharesPlate(id) ? id : []));
      return [{ ...part, index, data: { ...part.data, plates } }];
    }
    if (part.kind === "centred") {
      const { parent: old } = part.data;
      const sharesParent =
        old !== undefined && old < index && dequal(hole.orbiters[old], source.orbiters[old]);
      const parent = orbiterIndices.get(old) ?? (sharesParent ? old : undefined);
      orbiterIndices.set(part.index, index);
      const isOrphan = old !== undefined && parent === undefined;
      return [{ ...part, index, data: isOrphan ? orphaned(source, part.index) : { ...part.data, parent } }];
    }
    return [{ ...part, index }];
  });
}

/** Links the plate to the gate, or cuts the link that is there. */
export function withLinkToggled(hole: Hole, gate: number, plateId: string): Hole {
  const gates = hole.gates.map((each, index) => {
    if (index !== gate) return each;
    const others = each.plates.filter((id) => id !== plateId);
    return { ...each, plates: others.length < each.plates.length ? others : [...others, plateId] };
  });
  return { ...hole, gates };
}
