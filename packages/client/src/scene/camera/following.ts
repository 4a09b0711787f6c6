// Where the camera looks on a hole that is too large to show whole.
import { boxOf } from "@oneball/shared/geometry/shapes";
import type { Ball } from "@oneball/shared/motion/ball";
import { clamp, type Vec } from "@oneball/shared/motion/exact";
import type { Vector3 } from "three";
import type { Pose, Viewport } from "./framing.ts";

/** Centimetres round the ball that stay in view: a full putt, whichever way the hole turns. */
const AROUND = 146;
/** The share of the view that is counted on. Perspective enlarges the near side, and pushes the rest out. */
const USABLE = 0.9;
/** Centimetres to show beyond the outline. */
const MARGIN = 13;
/** The camera trails its goal by about this many ticks, so it aims as far ahead of a rolling ball. */
const LEAD_TICKS = 12;

/** Centimetres of ground from the middle of the view to its side and to its top, at one pixel to each. */
function halfView({ width, height }: Viewport, pitch: number): Vec {
  return { x: (USABLE * width) / 2, y: (USABLE * height) / 2 / Math.sin(pitch) };
}

/** The most pixels to a centimetre at which the ground round the ball fits. */
export function followingScale(viewport: Viewport, pitch: number): number {
  const { x, y } = halfView(viewport, pitch);
  return Math.min(x, y) / AROUND;
}

/** A place on the ground, along the screen's axes. The opposite yaw turns it back. */
function turned({ x, y }: Vec, yaw: number): Vec {
  return { x: x * Math.cos(yaw) - y * Math.sin(yaw), y: x * Math.sin(yaw) + y * Math.cos(yaw) };
}

export interface Following {
  /** It shows the ground round the ball, and as much more of the hole towards the cup as fits. */
  best: Vec;
  /** Whether a view that is centred here shows the ground round the ball too. */
  suits(centre: Vec): boolean;
}

export function follow(ball: Ball, cup: Vec, outline: Vector3[], pose: Pose, viewport: Viewport): Following {
  const { yaw, pitch, distance } = pose;
  const { minX, minY, maxX, maxY } = boxOf(outline.map(({ x, z }) => turned({ x, y: z }, yaw)));
  const ahead = turned({ x: ball.x + ball.vx * LEAD_TICKS, y: ball.y + ball.vy * LEAD_TICKS }, yaw);

  function along(axis: "x" | "y", first: number, last: number): { best: number; low: number; high: number } {
    const half = (halfView(viewport, pitch)[axis] * distance) / viewport.focal;
    const reach = Math.min(AROUND, half);
    const low = Math.min(last + MARGIN, ahead[axis] + reach) - half;
    const high = Math.max(first - MARGIN, ahead[axis] - reach) + half;
    const middle = (first + last) / 2;
    const spare = Math.max(0, (last - first) / 2 + MARGIN - half);
    const towardsCup = clamp(turned(cup, yaw)[axis], middle - spare, middle + spare);
    return { best: clamp(towardsCup, low, high), low, high };
  }

  const [across, down] = [along("x", minX, maxX), along("y", minY, maxY)];
  return {
    best: turned({ x: across.best, y: down.best }, -yaw),
    suits(centre) {
      const { x, y } = turned(centre, yaw);
      return x >= across.low && x <= across.high && y >= down.low && y <= down.high;
    },
  };
}
