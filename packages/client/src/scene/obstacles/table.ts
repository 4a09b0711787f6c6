import { countOf, type ObstacleField } from "@oneball/shared/obstacles/table";
import type { Pieces } from "../paint/lit-material.ts";
import type { Materials } from "../paint/materials.ts";
import type { Actor } from "../play/frame-context.ts";
import { createBars } from "./bars.ts";
import { drawBoosts } from "./boosts.ts";
import { createBricks } from "./bricks.ts";
import { createBumpers } from "./bumpers.ts";
import { createCube } from "./cube.ts";
import { createGates } from "./gates.ts";
import { drawJumps } from "./jumps.ts";
import type { Kit } from "./kit.ts";
import { createLoops } from "./loops.ts";
import { createOneWays } from "./one-ways.ts";
import { createOrbiters } from "./orbiters.ts";
import { createPlates } from "./plates.ts";
import { createTimber } from "./timber.ts";
import { createTunnels } from "./tunnels.ts";

/** Later kinds draw over earlier ones. What never changes is built into the scenery, once for each hole. */
const TABLE: Record<ObstacleField, ((kit: Kit) => Actor) | "scenery"> = {
  walls: "scenery",
  surfaces: "scenery",
  slopes: "scenery",
  extraCups: "scenery",
  terraces: "scenery",
  gaps: "scenery",
  jumps: () => drawJumps,
  loops: createLoops,
  boosts: () => drawBoosts,
  tunnels: createTunnels,
  bumpers: createBumpers,
  gates: createGates,
  oneWays: createOneWays,
  bars: createBars,
  bricks: createBricks,
  plates: createPlates,
  orbiters: createOrbiters,
  cube: createCube,
};

/** Each kind is drawn only on a hole that has it. */
export function createObstacles(materials: Materials, pieces: Pieces): Actor {
  const kit = { materials, pieces, timber: createTimber(pieces) };
  const kinds = Object.entries(TABLE).flatMap(([field, create]) =>
    create === "scenery" ? [] : [{ field: field as ObstacleField, draw: create(kit) }],
  );
  return (frame) => {
    for (const { field, draw } of kinds) if (countOf(frame.hole, field) > 0) draw(frame);
  };
}
