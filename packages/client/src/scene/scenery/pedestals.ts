import type { Hole } from "@oneball/shared/course/format";
import { pedestalsOf } from "../footprint.ts";
import type { MeshBuilder } from "../paint/mesh-builder.ts";
import { drum } from "../paint/solids.ts";
import type { Palette } from "../palette.ts";
import type { Terrain } from "../terrain.ts";

export function buildPedestals(
  hole: Hole,
  terrain: Terrain,
  { plinth, rail }: Palette,
  builder: MeshBuilder,
): void {
  for (const at of pedestalsOf(hole))
    builder.lathe(
      drum(at.radius, terrain.sea - terrain.heightAt(at), -0.3, plinth, rail),
      24,
      at,
      terrain.heightAt(at),
    );
}
