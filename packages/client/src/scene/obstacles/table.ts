import { countOf, type ObstacleField } from "@oneball/shared/obstacles/table";
import type { Pieces } from "../paint/lit-material.ts";
import type { Materials } from "../paint/materials.ts";
import type { Actor } from "../play/frame-context.ts";
import { drawBoosts } from "./boosts.ts";
import { createBumpers } from "./bumpers.ts";
import { createCube } from "./cube.ts";
import { createGates } from "./gates.ts";
import type { Kit } from "./kit.ts";
import { createOrbiters } from "./orbiters.ts";
import { createPlates } from "./plates.ts";
import { createTimber } from "./timber.ts";
import { createTunnels } from "./tunnels.ts";

type Create = (kit: Kit) => Actor;

/** A kind that is not in the page's first download. */
interface OnDemand {
  load(): Promise<Create>;
}

const onDemand = (name: keyof typeof import("./on-demand.ts")): OnDemand => ({
  load: async () => (await import("./on-demand.ts"))[name],
});

/** Later kinds draw over earlier ones. What never changes is built into the scenery, once for each hole. */
const TABLE: Record<ObstacleField, Create | OnDemand | "scenery"> = {
  walls: "scenery",
  surfaces: "scenery",
  slopes: "scenery",
  extraCups: "scenery",
  terraces: "scenery",
  gaps: "scenery",
  jumps: onDemand("createJumps"),
  loops: onDemand("createLoops"),
  tilts: onDemand("createTilts"),
  magnets: onDemand("createMagnets"),
  fans: onDemand("createFans"),
  ferries: onDemand("createFerries"),
  drawbridges: onDemand("createDrawbridges"),
  flippers: onDemand("createFlippers"),
  boosts: () => drawBoosts,
  tunnels: createTunnels,
  bumpers: createBumpers,
  gates: createGates,
  oneWays: onDemand("createOneWays"),
  bars: onDemand("createBars"),
  bricks: onDemand("createBricks"),
  plates: createPlates,
  orbiters: createOrbiters,
  cube: createCube,
};

/** It is fetched when a course that has it is first drawn, and again with each hole if that failed. */
function drawOnDemand(field: ObstacleField, { load }: OnDemand, kit: Kit): Actor {
  let loading: Promise<void> | undefined;
  let draw: Actor | undefined;
  return (frame) => {
    if (frame.cut && !loading && frame.world.course.holes.some((hole) => countOf(hole, field) > 0)) {
      loading = load().then(
        (create) => {
          draw = create(kit);
        },
        (error) => {
          console.error(error);
          loading = undefined;
        },
      );
    }
    if (countOf(frame.hole, field) > 0) draw?.(frame);
  };
}

/** Each kind is drawn only on a hole that has it. */
export function createObstacles(materials: Materials, pieces: Pieces): Actor {
  const kit = { materials, pieces, timber: createTimber(pieces) };
  const kinds = (Object.keys(TABLE) as ObstacleField[]).flatMap((field): Actor[] => {
    const entry = TABLE[field];
    if (entry === "scenery") return [];
    if ("load" in entry) return [drawOnDemand(field, entry, kit)];
    const draw = entry(kit);
    return [(frame) => countOf(frame.hole, field) > 0 && draw(frame)];
  });
  return (frame) => {
    for (const draw of kinds) draw(frame);
  };
}
