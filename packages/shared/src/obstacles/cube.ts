import { boxOf, distanceTo, inBox, inPolygon, segmentsOf, toVec } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { ARROWS, type CubePose, cubeTransform, stepCube } from "../motion/cube.ts";
import { clamp, cosTurns, sinTurns, TICKS_PER_SECOND, TURN, toFloat32, type Vec } from "../motion/exact.ts";
import type { Formats, PartOf } from "./formats.ts";
import { addMover, isInReach, type Mover } from "./movers.ts";
import type { Obstacle } from "./obstacle.ts";
import { NOBODY, type Play, thisSecond } from "./play.ts";

const format = ({ z, between, point, degrees }: Formats) =>
  z
    .strictObject({
      at: point,
      size: between(8, 60).default(20).describe("The length of an edge."),
      yawDegrees: degrees.default(0),
      zone: z.tuple([point, point]).describe("Two opposite corners of the box that its centre stays in."),
      moveScale: between(0, 10).default(4),
      turnScale: between(0, 1).default(0.12),
    })
    .optional();

type CubeRules = PartOf<typeof format>;

export interface Cube extends CubePose {
  holder: number;
  /** The last whole second in which its holder pressed a key, as a tick. */
  usedTick: number;
}

/** Its holder lets go of the cube by leaving the keys alone for this long. */
const HOLD_TICKS = 3 * TICKS_PER_SECOND;

function startCube({ cube }: { cube?: CubeRules }): Cube {
  const [x, y] = cube?.at ?? [0, 0];
  const yaw = toFloat32(((cube?.yawDegrees ?? 0) / 360) * TURN);
  return { x: toFloat32(x), y: toFloat32(y), yaw, roll: 0, holder: NOBODY, usedTick: 0 };
}

/** Half the width of a rolled cube, which is also the height of its centre when it stands on the ground. */
export function cubeReach(pose: CubePose, size: number): number {
  return (size / 2) * (Math.abs(cosTurns(pose.roll / TURN)) + Math.abs(sinTurns(pose.roll / TURN)));
}

const SIGNS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** The ball meets the cube's outline as seen from above. */
export function cubeCorners(pose: CubePose, size: number): Vec[] {
  const place = cubeTransform({ x: pose.x, y: pose.y, yaw: pose.yaw, roll: 0 });
  const reach = cubeReach(pose, size);
  return SIGNS.map(([across, along]) => {
    const [x, , y] = place(across * reach, 0, (along * size) / 2);
    return { x, y };
  });
}

/** Whether a ball here would overlap the cube. */
export function underCube(pose: CubePose, size: number, { x, y }: Vec): boolean {
  const corners = cubeCorners(pose, size);
  return (
    inPolygon(corners, x, y) || segmentsOf(corners, true).some((side) => distanceTo(side, x, y) < BALL_RADIUS)
  );
}

/** The first player to press a key takes the cube. It stays in its zone, and stops short of a resting ball. */
function steerCube(world: Play & { cube: Cube }, rules: CubeRules): void {
  const { cube, settings } = world;
  const holder =
    world.players.find(({ seat }) => seat === cube.holder) ??
    world.players.find((player) => player.keys & ARROWS);
  if (!holder || !(holder.keys & ARROWS)) {
    if (world.tick - cube.usedTick >= HOLD_TICKS) cube.holder = NOBODY;
    return;
  }
  cube.holder = holder.seat;
  cube.usedTick = thisSecond(world);

  const next = { ...cube };
  const [move, turn] = [settings.cubeMove * rules.moveScale, settings.cubeTurn * rules.turnScale];
  stepCube(next, holder.keys, move, turn, settings.cubeForward);
  const zone = boxOf(rules.zone.map(toVec));
  next.x = toFloat32(clamp(next.x, zone.minX, zone.maxX));
  next.y = toFloat32(clamp(next.y, zone.minY, zone.maxY));
  next.yaw = toFloat32(next.yaw);
  next.roll = toFloat32(next.roll);
  const covers = (pose: CubePose): boolean => underCube(pose, rules.size, world.ball);
  // If there was no free spot for the ball, it is under the cube already, and the cube must be able to leave.
  if (
    world.phase !== "aiming" ||
    !covers(next) ||
    inPolygon(cubeCorners(cube, rules.size), world.ball.x, world.ball.y)
  )
    world.cube = next;
}

function addSides(movers: Mover[], ball: Vec, before: Cube, after: Cube, size: number): void {
  if (!isInReach(ball, after, size)) return;
  const from = cubeCorners(before, size);
  const to = after === before ? from : cubeCorners(after, size);
  // A cube that has overtaken the ball lets it out again.
  if (inPolygon(from, ball.x, ball.y)) return;
  for (let a = 0; a < 4; a++) {
    const b = (a + 1) % 4;
    addMover(movers, ball, from[a] as Vec, from[b] as Vec, to[a] as Vec, to[b] as Vec, 0, after.holder, size);
  }
}

export const CUBE = {
  format,
  cost: { ticks: 0, bytes: 0 },
  /** Unused on a hole without one. */
  state: {
    name: "cube",
    wire: { x: "float32", y: "float32", yaw: "float32", roll: "float32", holder: "int8", usedTick: "uint32" },
    start: startCube,
  },
  warnings({ cube }, { add }) {
    if (cube) add(!inBox(boxOf(cube.zone.map(toVec)), ...cube.at) && "cubeOutsideZone", cube.at, "at");
  },
  layOut(hole) {
    const rules = hole.cube as CubeRules;
    return {
      step(world, { movers }) {
        // Steering replaces the cube's object, so this one stays as it is.
        const before = world.cube;
        steerCube(world, rules);
        if (movers) addSides(movers, world.ball, before, world.cube, rules.size);
      },
      obstructs: ({ cube }, spot) => underCube(cube, rules.size - 0.02, spot),
    };
  },
} satisfies Obstacle<{ cube?: CubeRules }, { cube: Cube }>;
