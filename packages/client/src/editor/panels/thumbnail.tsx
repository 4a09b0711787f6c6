import type { Hole } from "@oneball/shared/course/format";
import { CUP_RADIUS } from "@oneball/shared/course/layout";
import { boxOf, flatten } from "@oneball/shared/geometry/shapes";
import { cupsOf } from "@oneball/shared/obstacles/extra-cups";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { lineData } from "../parts/svg.ts";
import "./thumbnail.css";

function draw(hole: Hole): JSX.Element {
  const { minX, minY, maxX, maxY } = boxOf(flatten(hole.outline, true));
  const margin = 0.08 * Math.max(maxX - minX, maxY - minY, 1);
  const walls = (solid: boolean): string =>
    hole.walls.map(({ points, closed }) => (closed === solid ? lineData(points, closed) : "")).join("");
  return (
    <svg
      class="thumbnail"
      aria-hidden="true"
      viewBox={[minX - margin, minY - margin, maxX - minX + 2 * margin, maxY - minY + 2 * margin].join(" ")}
    >
      <path class="green" d={lineData(hole.outline, true)} />
      {hole.terraces.map(({ shape }) => (
        <path class="terrace" d={lineData(shape, true)} />
      ))}
      {hole.surfaces.map(({ kind, shape }) => (
        <path class={kind} d={lineData(shape, true)} />
      ))}
      {hole.gaps.map(({ shape }) => (
        <path d={lineData(shape, true)} />
      ))}
      <path class="rails" d={lineData(hole.outline, true) + walls(false)} />
      <path class="blocks" d={walls(true)} />
      <circle class="ball" cx={hole.tee[0]} cy={hole.tee[1]} r={Math.max(CUP_RADIUS, margin / 2.5)} />
      {cupsOf(hole).map(([x, y]) => (
        <circle cx={x} cy={y} r={Math.max(CUP_RADIUS, margin / 2)} />
      ))}
    </svg>
  );
}

/** A hole's shape, flat and small. */
export function Thumbnail({ hole }: { hole: Hole }): JSX.Element {
  return useMemo(
    () => draw(hole),
    [hole.outline, hole.walls, hole.surfaces, hole.terraces, hole.gaps, hole.tee, hole.cup, hole.extraCups],
  );
}
