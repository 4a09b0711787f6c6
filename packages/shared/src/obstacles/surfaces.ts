import { boxOf, type Corner, flatten, inBox, inPolygon, type Segment } from "../geometry/shapes.ts";
import { BARE, leaveIn, type Stretch, stretchesOver } from "../geometry/stretches.ts";
import { type Ball, capSpeed, FRICTION } from "../motion/ball.ts";
import { hasArea } from "./checks.ts";
import { groundBridged, groundNow } from "./decks.ts";
import type { Formats, PartOf } from "./formats.ts";
import { type Leg, type Obstacle, type Shapes, SURFACE_KINDS, type SurfaceKind } from "./obstacle.ts";

const format = ({ z, parts, shape, features }: Formats) =>
  parts(features, { kind: z.enum(SURFACE_KINDS), shape }).describe("Later surfaces cover earlier ones.");

type Layout = Pick<Shapes<never>, "surfaces">;

/** A brook that runs between two dry cells of the solver's route costs as much as a wet cell. */
const BROOK_TOLL = 1000;

/** The share of its velocity that the ball loses in a tick. Water ends the stroke before that matters. */
export function frictionOn(kind: SurfaceKind): number {
  switch (kind) {
    case "green":
    case "water":
      return FRICTION;
    case "sand":
      return 0.09;
    case "ice":
      return 0.008;
  }
}

export function surfaceAt(layout: Layout, x: number, y: number): SurfaceKind {
  for (const { kind, box, points } of layout.surfaces) {
    if (inBox(box, x, y) && inPolygon(points, x, y)) return kind;
  }
  return "green";
}

/** Where there is none, the ground is green. */
function surfacesAlong(layout: Layout, path: Segment): readonly Stretch<{ kind: SurfaceKind }>[] {
  const { ax, ay, bx, by } = path;
  let near: Layout["surfaces"] | undefined;
  for (const surface of layout.surfaces) {
    const { minX, minY, maxX, maxY } = surface.box;
    if ((ax < minX && bx < minX) || (ax > maxX && bx > maxX)) continue;
    if ((ay < minY && by < minY) || (ay > maxY && by > maxY)) continue;
    near ??= [];
    near.push(surface);
  }
  return near ? stretchesOver(near, path) : BARE;
}

export function crossesWater(layout: Layout, path: Segment): boolean {
  return surfacesAlong(layout, path).some(({ on }) => on?.kind === "water");
}

function crossesBrook(layout: Layout, path: Segment): boolean {
  const isDry = (x: number, y: number): boolean => surfaceAt(layout, x, y) !== "water";
  return crossesWater(layout, path) && isDry(path.ax, path.ay) && isDry(path.bx, path.by);
}

/** The speed that this friction takes for each centimetre rolled, in centimetres a tick. */
function drag(friction: number): number {
  return friction / (1 - friction);
}

/** Makes up the difference for each stretch of other ground than the tick began on. Returns the first wet one. */
function feelSurfaces(ball: Ball, layout: Layout, friction: number, leg: Leg): Stretch<unknown> | undefined {
  let wet: Stretch<unknown> | undefined;
  let keep = 1;
  for (const stretch of surfacesAlong(layout, leg)) {
    const kind = stretch.on?.kind ?? "green";
    if (kind === "water") wet ??= stretch;
    if (frictionOn(kind) !== friction)
      keep -= (drag(frictionOn(kind)) - drag(friction)) * (stretch.to - stretch.from) * leg.ticks;
  }
  if (keep !== 1) {
    ball.vx *= keep;
    ball.vy *= keep;
    capSpeed(ball);
  }
  return wet;
}

export const SURFACES = {
  format,
  cost: { ticks: 1 / 16, bytes: 400 },
  warnings({ surfaces }, { add }) {
    for (const [index, { shape }] of surfaces.entries())
      add(!hasArea(flatten(shape, true)) && "noArea", shape[0] as Corner, index);
  },
  layOut({ surfaces }, layout) {
    for (const { kind, shape } of surfaces.toReversed()) {
      const points = flatten(shape, true);
      layout.surfaces.push({ kind, points, box: boxOf(points) });
    }
    return {
      cross(world, { friction }, leg) {
        const { ball } = world;
        const wet = feelSurfaces(ball, groundNow(layout, world), friction, leg);
        return (
          wet && {
            share: wet.from,
            take() {
              leaveIn(ball, leg, wet);
              return "splash";
            },
          }
        );
      },
      toll: (path) => (crossesBrook(groundBridged(layout), path) ? BROOK_TOLL : 0),
    };
  },
} satisfies Obstacle<{ surfaces: PartOf<typeof format>[] }>;
