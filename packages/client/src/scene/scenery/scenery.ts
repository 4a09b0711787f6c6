import { CUP_RADIUS, layoutOf } from "@oneball/shared/course/layout";
import { toVec } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";
import { cupsOf, MOST_CUPS } from "@oneball/shared/obstacles/extra-cups";
import { Vector3, Vector4, type WebGLRenderer } from "three";
import { WHITE } from "../colours.ts";
import { litMaterial, type Pieces } from "../paint/lit-material.ts";
import type { Materials } from "../paint/materials.ts";
import { createMeshBuilder, type MeshBuilder } from "../paint/mesh-builder.ts";
import type { Actor } from "../play/frame-context.ts";
import { CUP_DEPTH } from "../terrain.ts";
import { coastTexture, surveyCoast } from "./coast.ts";
import { createCover } from "./cover.ts";
import { greenSheet } from "./green.ts";
import { buildCliffs, steppedSheet } from "./levels.ts";
import type { Look, Site, Surroundings } from "./look.ts";
import { buildPadding } from "./padding.ts";
import { buildPedestals } from "./pedestals.ts";
import { buildRails } from "./rails.ts";
import type { Setting } from "./setting.ts";
import { createShadows } from "./shadows.ts";
import { createSheets } from "./sheets.ts";

/** All that stands still on a hole, in four draw calls. */
export interface Scenery {
  /** Returns what draws the parts of the theme that move. */
  build(setting: Setting, look: Look): Actor | undefined;
  dispose(): void;
}

function sinkCup(cup: Vec, { terrain }: Setting, builder: MeshBuilder): void {
  builder.lathe(
    [
      [CUP_RADIUS + 0.7, -0.2, WHITE, 0.4],
      [CUP_RADIUS + 0.4, 0.2, WHITE, 0.4],
      [CUP_RADIUS - 0.1, 0.2, WHITE, 0.4],
      [CUP_RADIUS - 0.2, -1.4, 0xc8d0d0],
      [CUP_RADIUS - 0.2, -1.4, 0x4a4038],
      [CUP_RADIUS - 0.2, -CUP_DEPTH, 0x141414],
      [0, -CUP_DEPTH, 0x141414],
    ],
    32,
    cup,
    terrain.heightAt(cup),
  );
}

export function createScenery(materials: Materials, pieces: Pieces, renderer: WebGLRenderer): Scenery {
  const { green, lawn, paint } = createSheets(materials);
  const solids = materials.add("solid", litMaterial(materials));
  const cover = createCover(materials, renderer);
  const shadows = createShadows(materials, renderer);
  const prepared = new Map<Look, (site: Site) => Surroundings>();
  const builders = { solids: createMeshBuilder(), lawn: createMeshBuilder() };
  let built: { dispose(): void }[] = [];

  return {
    build(setting, look) {
      for (const part of built) part.dispose();
      const { hole, terrain, detailed, plan } = setting;
      const layout = layoutOf(hole);
      const fine = detailed && !plan;
      const coast = surveyCoast(hole, fine);
      const builder = builders.solids.empty();
      buildRails(layout, setting, look, builder);
      buildCliffs(layout, terrain, look, builder);
      buildPedestals(hole, terrain, look.palette, builder);
      buildPadding(hole, terrain, builder);
      for (const cup of cupsOf(hole)) sinkCup(toVec(cup), setting, builder);

      const surround = prepared.get(look) ?? look.prepare(pieces);
      prepared.set(look, surround);
      const { lamps, draw } = surround({ ...setting, coast, solids: builder, lawn: builders.lawn.empty() });
      const cells = fine ? 120 : 48;
      green.geometry =
        layout.levels.length > 0 ? steppedSheet(hole, terrain, cells) : greenSheet(hole, cells);
      lawn.geometry = builders.lawn.build();
      const standing = builder.build();
      solids.geometry = standing;
      cover.paint(hole, fine ? 1024 : 640);
      const coastMap = coastTexture(coast, lamps);
      built = [green.geometry, lawn.geometry, standing, coastMap];

      const { box, cell, columns, rows } = coast;
      paint(look);
      materials.dress(look.palette, detailed);
      materials.set("coast", coastMap);
      materials.set(
        "chart",
        new Vector4(box.minX - cell / 2, box.minY - cell / 2, 1 / columns / cell, 1 / rows / cell),
      );
      materials.set("cup", new Vector3(...hole.cup, terrain.heightAt(toVec(hole.cup))));
      const extraCups = new Float32Array(2 * (MOST_CUPS - 1));
      extraCups.set(cupsOf(hole).slice(1).flat());
      materials.set("extraCups", extraCups);
      materials.set("extraCupCount", cupsOf(hole).length - 1);
      materials.set("lawnLevel", terrain.lawn);
      materials.set("seaLevel", terrain.sea);
      shadows.bake(standing, fine);
      return draw;
    },
    dispose() {
      for (const part of [...built, cover, shadows]) part.dispose();
    },
  };
}
