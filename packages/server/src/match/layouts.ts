import type { Hole } from "@oneball/shared/course/format";
import { forgetLayout } from "@oneball/shared/course/layout";
import type { RouteCache } from "@oneball/shared/solver/route-cache";

/**
 * A large hole's layout and routes take megabytes to keep and a whole patch interval to work out again. So the rooms
 * on a hole share them, and they are forgotten when the last of those moves on or closes.
 */
export interface Layouts {
  routes: RouteCache;
  hold(hole: Hole): void;
  release(hole: Hole): void;
}

export function createLayouts(): Layouts {
  const routes: RouteCache = new WeakMap();
  const matchesOn = new WeakMap<Hole, number>();
  return {
    routes,
    hold: (hole) => void matchesOn.set(hole, (matchesOn.get(hole) ?? 0) + 1),
    release(hole) {
      const left = (matchesOn.get(hole) ?? 1) - 1;
      matchesOn.set(hole, left);
      if (left > 0) return;
      forgetLayout(hole);
      routes.delete(hole);
    },
  };
}
