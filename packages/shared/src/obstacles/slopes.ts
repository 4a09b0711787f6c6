import { depthIn, type Region, regionOf } from "../geometry/region.ts";
import { flatten } from "../geometry/shapes.ts";
import { type Ball, FRICTION, MAX_SPEED, REST_SPEED } from "../motion/ball.ts";
import { clamp, length } from "../motion/exact.ts";
import { hasArea, hasLength } from "./checks.ts";
import type { Formats, PartOf } from "./formats.ts";
import type { Obstacle, Travel } from "./obstacle.ts";

/**
 * A shorter ramp is spread over this many centimetres about its middle, and no bank is narrower. The ball
 * feels a slope once a tick, and would otherwise jump a cliff. The smallest hill is wider than this.
 */
export const SHORTEST_RAMP = 2 * MAX_SPEED;

function format({ z, list, between, point, shape, reach, features }: Formats) {
  const limited = {
    shape: shape.optional().describe("The slope is only inside this."),
    fade: between(SHORTEST_RAMP, 200)
      .optional()
      .describe(
        "The width of the bank along the edge of `shape`, half of it on each side. Left out, the least.",
      ),
  };

  const ramp = z
    .strictObject({ kind: z.literal("ramp"), from: point, to: point, rise: between(-40, 40), ...limited })
    .describe("Level before `from`, and `rise` higher after `to`, across the whole hole or its `shape`.");

  const hill = z.strictObject({
    kind: z.literal("hill"),
    at: point,
    radius: between(5, reach),
    height: between(-40, 40).describe("Below zero, a bowl."),
    ...limited,
  });

  return list(z.discriminatedUnion("kind", [ramp, hill]), features).describe("Their heights add up.");
}

export type Slope = PartOf<typeof format>;
type Parts = { slopes: Slope[] };

/** A rolling ball's pull down a slope of 1, in centimetres a tick each tick: five sevenths of gravity. */
const GRAVITY = 0.195;
/** The grass holds this much of that pull, so the ball can rest on a slope of 2%. */
const GRIP = 0.004;
/** The ball keeps its line on a slope below this. */
const LEVEL = 0.02;

export interface Elevation {
  height: number;
  /** The rise for each centimetre along x and along y. */
  slopeX: number;
  slopeY: number;
}

/** Both kinds of slope start and end level, so the ground has no creases. */
function addSlope(elevation: Elevation, slope: Slope, x: number, y: number): void {
  if (slope.kind === "ramp") {
    const ex = slope.to[0] - slope.from[0];
    const ey = slope.to[1] - slope.from[1];
    const own = ex * ex + ey * ey;
    if (own === 0) return;
    const squared = own < SHORTEST_RAMP * SHORTEST_RAMP ? SHORTEST_RAMP * Math.sqrt(own) : own;
    const along = (x - slope.from[0]) * ex + (y - slope.from[1]) * ey;
    const share = clamp((along + (squared - own) / 2) / squared, 0, 1);
    const steepness = (slope.rise * 6 * share * (1 - share)) / squared;
    elevation.height += slope.rise * share * share * (3 - 2 * share);
    elevation.slopeX += steepness * ex;
    elevation.slopeY += steepness * ey;
  } else {
    if (Math.abs(x - slope.at[0]) >= slope.radius) return;
    const dx = (x - slope.at[0]) / slope.radius;
    const dy = (y - slope.at[1]) / slope.radius;
    const inner = Math.max(0, 1 - dx * dx - dy * dy);
    const steepness = (-4 * slope.height * inner) / slope.radius;
    elevation.height += slope.height * inner * inner;
    elevation.slopeX += steepness * dx;
    elevation.slopeY += steepness * dy;
  }
}

/** It dies away across the bank, so the ground has no step and the ball gains nothing by going round. */
function addShapedSlope(elevation: Elevation, slope: Slope, region: Region, x: number, y: number): void {
  const { fade = SHORTEST_RAMP } = slope;
  if (Math.max(region.minX - x, x - region.maxX, region.minY - y, y - region.maxY) >= fade / 2) return;
  const edge = depthIn(region, x, y);
  const share = clamp(0.5 + edge.depth / fade, 0, 1);
  const own = { height: 0, slopeX: 0, slopeY: 0 };
  addSlope(own, slope, x, y);
  const kept = share * share * (3 - 2 * share);
  const bank = (own.height * 6 * share * (1 - share)) / fade;
  elevation.height += own.height * kept;
  elevation.slopeX += own.slopeX * kept + bank * edge.x;
  elevation.slopeY += own.slopeY * kept + bank * edge.y;
}

export function elevationAt(hole: Parts, x: number, y: number): Elevation {
  const elevation = { height: 0, slopeX: 0, slopeY: 0 };
  for (const slope of hole.slopes) {
    if (slope.shape) addShapedSlope(elevation, slope, regionOf(slope.shape), x, y);
    else addSlope(elevation, slope, x, y);
  }
  return elevation;
}

/** `gravity` is the pull down a slope of 1. */
export function pullDownhill(
  ball: Ball,
  travel: Travel,
  slopeX: number,
  slopeY: number,
  gravity: number,
): void {
  const steepness = length(slopeX, slopeY);
  // The grip grows with the friction: sand holds the ball on slopes that grass does not.
  const pull = gravity * steepness - (GRIP * travel.friction) / FRICTION;
  if (pull > 0) {
    ball.vx -= (slopeX / steepness) * pull;
    ball.vy -= (slopeY / steepness) * pull;
  }
  if (pull > REST_SPEED * travel.friction) travel.restSpeed = -1;
}

export const SLOPES = {
  format,
  cost: { ticks: 1 / 16, bytes: 0 },
  extraCost({ slopes }) {
    const sizes = slopes.flatMap(({ shape }) => (shape ? [regionOf(shape).corners.length / 2] : []));
    const segments = sizes.reduce((sum, size) => sum + size, 0);
    return { ticks: segments / 100, bytes: 500 * sizes.length + 16 * segments };
  },
  warnings({ slopes }, { add }) {
    for (const [index, slope] of slopes.entries()) {
      const [at, height] = slope.kind === "ramp" ? [slope.from, slope.rise] : [slope.at, slope.height];
      add(slope.kind === "ramp" && !hasLength([at, slope.to]) && "noLength", at, index);
      add(height === 0 && "noHeight", at, index);
      add(slope.shape && !hasArea(flatten(slope.shape, true)) && "noArea", at, index, "shape");
    }
  },
  layOut: (hole) => ({
    push({ ball }, travel) {
      const { slopeX, slopeY } = elevationAt(hole, ball.x, ball.y);
      pullDownhill(ball, travel, slopeX, slopeY, GRAVITY);
    },
    disturbs({ x, y }) {
      const { slopeX, slopeY } = elevationAt(hole, x, y);
      return length(slopeX, slopeY) >= LEVEL;
    },
  }),
} satisfies Obstacle<Parts>;
