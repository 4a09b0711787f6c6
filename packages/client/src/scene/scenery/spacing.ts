import { distance, type Vec } from "@oneball/shared/motion/exact";
import { between } from "../play/frame-context.ts";

type Edge<End> = [from: End, to: End];

export function edgesOf<End>(line: End[]): Edge<End>[] {
  return line.slice(1).map((to, index) => [line[index] as End, to]);
}

export function lengthOf(edges: Edge<Vec>[]): number {
  return edges.reduce((sum, edge) => sum + distance(...edge), 0);
}

/** Places that are `gap` apart along the edges, each with its edge and its share of the way along that. */
export function* spaced<End extends Vec>(
  edges: Edge<End>[],
  gap: number,
  first = gap / 2,
): Generator<{ at: Vec; from: End; to: End; share: number }> {
  let ahead = first;
  for (const [from, to] of edges) {
    const span = distance(from, to);
    for (; ahead < span; ahead += gap)
      yield { at: between(from, to, ahead / span), from, to, share: ahead / span };
    ahead -= span;
  }
}
