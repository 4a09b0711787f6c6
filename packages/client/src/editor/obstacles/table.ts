import { words } from "../../text/editor.ts";
import { type Field, isList, type Part } from "../parts/parts.ts";
import { BARS } from "./bars.ts";
import { BOOSTS } from "./boosts.ts";
import { BRICKS } from "./bricks.ts";
import { BUMPERS } from "./bumpers.ts";
import { CUBE } from "./cube.ts";
import { DRAWBRIDGES } from "./drawbridges.ts";
import { FANS } from "./fans.ts";
import { FERRIES } from "./ferries.ts";
import { FLIPPERS } from "./flippers.ts";
import { GATES } from "./gates.ts";
import { CUP, EXTRA_CUPS, OUTLINE, TEE } from "./green.ts";
import { JUMPS } from "./jumps.ts";
import type { EditorKind, PlacingToolOf } from "./kind.ts";
import { GAPS, TERRACES } from "./levels.ts";
import { LOOPS } from "./loops.ts";
import { MAGNETS } from "./magnets.ts";
import { ONE_WAYS } from "./one-ways.ts";
import { ORBITERS } from "./orbiters.tsx";
import { PLATES } from "./plates.ts";
import { SLOPES } from "./slopes.tsx";
import { SURFACES } from "./surfaces.tsx";
import { TILTS } from "./tilts.ts";
import { TUNNELS } from "./tunnels.ts";
import { WALLS } from "./walls.tsx";

/** The palette shows their tools in this order. */
const TABLE = {
  outline: OUTLINE,
  tee: TEE,
  cup: CUP,
  extraCups: EXTRA_CUPS,
  walls: WALLS,
  surfaces: SURFACES,
  slopes: SLOPES,
  terraces: TERRACES,
  gaps: GAPS,
  jumps: JUMPS,
  bumpers: BUMPERS,
  boosts: BOOSTS,
  loops: LOOPS,
  tunnels: TUNNELS,
  plates: PLATES,
  gates: GATES,
  oneWays: ONE_WAYS,
  bars: BARS,
  bricks: BRICKS,
  cube: CUBE,
  orbiters: ORBITERS,
  flippers: FLIPPERS,
  fans: FANS,
  drawbridges: DRAWBRIDGES,
  ferries: FERRIES,
  tilts: TILTS,
  magnets: MAGNETS,
} satisfies { [Of in Field]: EditorKind<Of> };

export type PlacingTool = { [Of in Field]: keyof (typeof TABLE)[Of]["tools"] }[Field];

export const PLACING_TOOLS = Object.fromEntries(
  Object.entries(TABLE).flatMap(([field, { tools }]) =>
    Object.entries<object>(tools).map(([name, tool]) => [name, { ...tool, field }]),
  ),
) as Record<PlacingTool, PlacingToolOf<Field> & { field: Field }>;

export function kindOf({ field }: Part): EditorKind<Field> {
  return TABLE[field] as EditorKind<Field>;
}

export function nameOf(part: Part): string {
  const { name, tools } = kindOf(part);
  if (name) return name(part);
  const [tool] = Object.keys(tools) as [PlacingTool];
  return isList(part.field) ? `${words.names[tool]} ${part.index + 1}` : words.names[tool];
}
