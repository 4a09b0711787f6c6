import { countOf, type ObstacleField } from "@oneball/shared/obstacles/table";
import { onDemand } from "../on-demand.ts";
import type { Actor, DrawPart } from "../play/frame-context.ts";
import { drawBoost } from "./boosts.ts";
import { drawBumper } from "./bumpers.ts";
import { drawCube } from "./cube.ts";
import { drawGate } from "./gates.ts";
import { drawOrbiter } from "./orbiters.ts";
import { drawPlate } from "./plates.ts";
import { drawTunnel } from "./tunnels.ts";

/** The name of a kind that is not in the page's first download. */
type OnDemandName = keyof typeof import("./on-demand.ts");

const download = onDemand(() => import("./on-demand.ts"));

/** Later kinds draw over earlier ones. What never changes is built into the scenery, once for each hole. */
const TABLE: { [Field in ObstacleField]: DrawPart<Field> | OnDemandName | "scenery" } = {
  walls: "scenery",
  surfaces: "scenery",
  slopes: "scenery",
  extraCups: "scenery",
  terraces: "scenery",
  gaps: "scenery",
  jumps: "drawJump",
  loops: "drawLoop",
  tilts: "drawTilt",
  magnets: "drawMagnet",
  fans: "drawFan",
  ferries: "drawFerry",
  drawbridges: "drawDrawbridge",
  flippers: "drawFlipper",
  boosts: drawBoost,
  tunnels: drawTunnel,
  bumpers: drawBumper,
  gates: drawGate,
  oneWays: "drawOneWay",
  bars: "drawBar",
  bricks: "drawBricks",
  plates: drawPlate,
  orbiters: drawOrbiter,
  cube: drawCube,
};

const DRAWN = (Object.keys(TABLE) as ObstacleField[]).filter((field) => TABLE[field] !== "scenery");
const ON_DEMAND = DRAWN.filter((field) => typeof TABLE[field] === "string");

function drawingOf(field: ObstacleField): DrawPart<ObstacleField> | undefined {
  const entry = TABLE[field];
  return (
    typeof entry === "string" ? download.get()?.[entry as OnDemandName] : entry
  ) as DrawPart<ObstacleField>;
}

export function createObstacles(): Actor {
  const memories = new WeakMap<object, number[]>();
  return (frame) => {
    const { hole, world, cut } = frame;
    if (cut && world.course.holes.some((each) => ON_DEMAND.some((field) => countOf(each, field) > 0)))
      void download.load();
    for (const field of DRAWN) {
      const parts = hole[field];
      if (!parts || countOf(hole, field) === 0) continue;
      for (const [index, part] of (Array.isArray(parts) ? parts : [parts]).entries()) {
        const memory = memories.get(part) ?? [];
        memories.set(part, memory);
        drawingOf(field)?.(frame, part, index, memory);
      }
    }
  };
}
