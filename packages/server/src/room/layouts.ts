import type { Hole } from "@oneball/shared/course/format";
import { forgetLayout } from "@oneball/shared/course/layout";

const matchesOn = new WeakMap<Hole, number>();

/**
 * The layout of a large hole takes megabytes to keep and a whole beat to work out again, and rooms on
 * one course share it. So it is forgotten when the last of them moves on or closes.
 */
export function holdLayout(match: { heldHole?: Hole }, hole: Hole | undefined): void {
  const former = match.heldHole;
  if (hole === former) return;
  match.heldHole = hole;
  if (hole) matchesOn.set(hole, (matchesOn.get(hole) ?? 0) + 1);
  if (!former) return;
  const left = (matchesOn.get(former) ?? 1) - 1;
  matchesOn.set(former, left);
  if (left === 0) forgetLayout(former);
}
