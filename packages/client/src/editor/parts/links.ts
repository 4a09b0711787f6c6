// Parts that point at each other: gates and machines at their plates, and moons at their parents.
import type { Hole } from "@oneball/shared/course/format";
import { distanceTo, type Segment, segment, toVec } from "@oneball/shared/geometry/shapes";
import { centreAt } from "@oneball/shared/match/poses";
import { clamp, type Vec } from "@oneball/shared/motion/exact";
import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import { WIRED_FIELDS, type WiredField } from "@oneball/shared/obstacles/plates";
import { dequal } from "dequal/lite";
import { toPoint } from "./geometry.ts";
import { startOf } from "./orbits.ts";
import { FIELDS, isList, LISTS, type List, type Part, type Place, partsAt, withParts } from "./parts.ts";

type Moon = Extract<Part<"orbiters">["data"], { kind: "centred" }>;

/** A moon that loses its parent circles the point where the parent starts. */
function orphaned(hole: Hole, index: number): Moon {
  const { reach } = COURSE_LIMITS;
  const { x, y } = centreAt(startOf(hole), index, 1);
  const at = toPoint({ x: clamp(x, -reach, reach), y: clamp(y, -reach, reach) });
  return { ...(hole.orbiters[index] as Moon), at, parent: undefined };
}

/** Nothing is left pointing at what has gone: gates and machines forget its plates, and its moons circle by themselves. */
export function without(hole: Hole, places: Place[]): Hole {
  const gone = new Set(places.map(({ field, index }) => `${field}${index}`));
  const next = { ...hole, cube: gone.has("cube0") ? undefined : hole.cube };
  for (const field of LISTS) {
    Object.assign(next, { [field]: hole[field].filter((_, index) => !gone.has(`${field}${index}`)) });
  }

  const ids = new Set(next.plates.map(({ id }) => id));
  for (const field of WIRED_FIELDS) {
    const kept = next[field].map((wired) => ({ ...wired, plates: wired.plates.filter((id) => ids.has(id)) }));
    Object.assign(next, { [field]: kept });
  }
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

  // In this order a plate comes before what it works, and a parent before its moons.
  const ordered = parts.toSorted(
    (a, b) => FIELDS.indexOf(a.field) - FIELDS.indexOf(b.field) || a.index - b.index,
  );
  return ordered.flatMap((part): Part[] => {
    if (!isList(part.field)) return part.field === "cube" && !hole.cube ? [part] : [];
    const index = counts.get(part.field) ?? hole[part.field].length;
    counts.set(part.field, index + 1);

    if (part.field === "plates") {
      const id = freePlateId([...taken, ...plateIds.values()]);
      plateIds.set(part.data.id, id);
      return [{ ...part, index, data: { ...part.data, id } }];
    }
    if (isWired(part)) {
      const plates = part.data.plates.flatMap((id) => plateIds.get(id) ?? (sharesPlate(id) ? id : []));
      return [{ ...part, index, data: { ...part.data, plates } } as Part];
    }
    if (part.field === "orbiters" && part.data.kind === "centred") {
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

type WiredPart = Part<WiredField>;

export function isWired(part: Part): part is WiredPart {
  return WIRED_FIELDS.includes(part.field as WiredField);
}

/** The gates and the machines. */
export function wiredParts(hole: Hole): WiredPart[] {
  return WIRED_FIELDS.flatMap((field) =>
    hole[field].map((data, index) => ({ field, index, data }) as WiredPart),
  );
}

/** A wire ends at the middle of this. */
function lineOf({ data }: WiredPart): Segment {
  return "at" in data ? segment(toVec(data.at), toVec(data.at)) : segment(toVec(data.from), toVec(data.to));
}

/** A machine takes a wire that is dropped this many centimetres from its line. */
const MACHINE_REACH = 20;

export function wiredPartAt(hole: Hole, { x, y }: Vec, reach: number): WiredPart | undefined {
  const far = (part: WiredPart): number => distanceTo(lineOf(part), x, y);
  return wiredParts(hole)
    .filter((part) => far(part) < 2 * reach + (part.field === "gates" ? 0 : MACHINE_REACH))
    .sort((a, b) => far(a) - far(b))[0];
}

export function wiresTo(part: WiredPart, { plates }: Hole): Vec[][] {
  const { ax, ay, bx, by } = lineOf(part);
  return plates
    .filter(({ id }) => part.data.plates.includes(id))
    .map(({ at }) => [toVec(at), { x: (ax + bx) / 2, y: (ay + by) / 2 }]);
}

/** Links the plate to the gate or machine, or cuts the link that is there. */
export function withLinkToggled(hole: Hole, place: Place, plateId: string): Hole {
  const toggled = partsAt(hole, [place])
    .filter(isWired)
    .map((part) => {
      const others = part.data.plates.filter((id) => id !== plateId);
      const plates = others.length < part.data.plates.length ? others : [...others, plateId];
      return { ...part, data: { ...part.data, plates } } as Part;
    });
  return withParts(hole, toggled);
}
