// The outline, walls, surfaces, terraces, gaps and the shapes of slopes are all lines of corners.
import { type Corner, toVec } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";
import { alongEdge, bulgeOfShare, toCorner } from "./geometry.ts";
import type { Part } from "./parts.ts";

const SHAPED = ["outline", "walls", "surfaces", "terraces", "gaps"] as const;
export type Shaped = Part<(typeof SHAPED)[number] | "slopes">;

export function isShaped(part: Part): part is Shaped {
  if (part.field === "slopes") return !!part.data.shape;
  return SHAPED.some((field) => field === part.field);
}

export function cornersOf(part: Shaped): Corner[] {
  return "points" in part.data ? part.data.points : (part.data.shape ?? []);
}

export function isClosed(part: Shaped): boolean {
  return part.field !== "walls" || part.data.closed;
}

/** The edge that starts at this corner. The last corner of an open wall has none. */
export function edgeFrom(part: Shaped, index: number): { from: Vec; to: Vec; bulge: number } | undefined {
  const corners = cornersOf(part);
  const [from, to] = [corners[index], corners[index + 1] ?? (isClosed(part) ? corners[0] : undefined)];
  return from && to && { from: toVec(from), to: toVec(to), bulge: from[2] ?? 0 };
}

/** Replaces one corner with these. The edges that start at them are open if its edge was. */
export function withCorners(part: Shaped, index: number, ...replacements: Corner[]): Shaped {
  const corners = cornersOf(part).toSpliced(index, 1, ...replacements);
  if (part.field === "walls") return { ...part, data: { ...part.data, points: corners } };
  if (part.field !== "outline") return { ...part, data: { ...part.data, shape: corners } } as Shaped;
  const openEdges = part.data.openEdges.flatMap((edge) => {
    if (edge === index) return replacements.map((_, added) => index + added);
    return edge < index ? edge : edge + replacements.length - 1;
  });
  return { ...part, data: { points: corners, openEdges } };
}

/** With a new corner this share of the way along an edge, or at `at`. An arc keeps its curve. */
export function split(part: Shaped, index: number, share: number, at?: Vec): Shaped {
  const edge = edgeFrom(part, index);
  if (!edge) return part;
  const { from, to, bulge } = edge;
  const added = toCorner(at ?? alongEdge(from, to, bulge, share), bulgeOfShare(bulge, 1 - share));
  return withCorners(part, index, toCorner(from, bulgeOfShare(bulge, share)), added);
}

export function canLoseCorner(part: Shaped): boolean {
  return cornersOf(part).length > (isClosed(part) ? 3 : 2);
}

export function withRailToggled(part: Part<"outline">, edge: number): Shaped {
  const { points, openEdges } = part.data;
  const others = openEdges.filter((open) => open !== edge);
  return {
    ...part,
    data: { points, openEdges: others.length < openEdges.length ? others : [...others, edge] },
  };
}
