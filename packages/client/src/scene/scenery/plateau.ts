import { length, type Vec } from "@oneball/shared/motion/exact";
import { fromAbove, type Rim, type Station } from "../paint/mesh-builder.ts";
import { swell } from "../paint/noise.ts";
import { between } from "../play/frame-context.ts";
import { nodeAt, sample } from "./coast.ts";
import type { Site } from "./look.ts";

/** Cuts the lawn out of the coast's grid by marching squares, and sweeps this cross-section round its edge. */
export function raisePlateau({ coast, terrain, lawn, solids, plan }: Site, side: Rim[]): void {
  const section = plan ? fromAbove(side) : side;
  const { columns, rows, offshore, cell } = coast;
  const floor = terrain.lawn;
  const depth = (node: number): number => offshore[node] as number;

  function station({ x, y }: Vec): Station {
    const outX = sample(coast, offshore, x + cell, y) - sample(coast, offshore, x - cell, y);
    const outY = sample(coast, offshore, x, y + cell) - sample(coast, offshore, x, y - cell);
    const bulge = (0.5 + 1.2 * swell(x / 7, y / 7, 3)) / (length(outX, outY) || 1);
    return { x, y, outX: outX * bulge, outY: outY * bulge, floor };
  }

  const points = new Int32Array(offshore.length).fill(-1);
  function pointAt(node: number): number {
    if (points[node] === -1) {
      const { x, y } = nodeAt(coast, node);
      points[node] = lawn.point(x, floor, y);
    }
    return points[node] as number;
  }

  function cut(nodes: number[]): void {
    const corners: (Vec & { leaves?: boolean })[] = [];
    for (let index = 0; index < 4; index++) {
      const node = nodes[index] as number;
      const next = nodes[(index + 1) % 4] as number;
      const from = nodeAt(coast, node);
      if (depth(node) < 0) corners.push(from);
      if (depth(node) < 0 === depth(next) < 0) continue;
      const share = depth(node) / (depth(node) - depth(next));
      corners.push({ ...between(from, nodeAt(coast, next), share), leaves: depth(node) < 0 });
    }
    lawn.polygon(corners, floor);
    for (const [index, corner] of corners.entries()) {
      if (corner.leaves)
        solids.sweep(section, [station(corner), station(corners[(index + 1) % corners.length] as Vec)]);
    }
  }

  for (let node = 0; node < (rows - 1) * columns - 1; node++) {
    const below = node + columns;
    if (node % columns === columns - 1) continue;
    if (Math.max(depth(node), depth(node + 1), depth(below), depth(below + 1)) < 0) {
      lawn.triangle(pointAt(node), pointAt(below + 1), pointAt(node + 1));
      lawn.triangle(pointAt(node), pointAt(below), pointAt(below + 1));
    } else if (Math.min(depth(node), depth(node + 1), depth(below), depth(below + 1)) < 0)
      cut([node, node + 1, below + 1, below]);
  }
}
