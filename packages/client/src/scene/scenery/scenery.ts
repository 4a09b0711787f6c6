import type { Hole } from "@oneball/shared/course/format";
import { CUP_RADIUS, layoutOf } from "@oneball/shared/course/layout";
import { toVec } from "@oneball/shared/course/shapes";
import { Vector3, Vector4, type WebGLRenderer } from "three";
import { toyMaterial } from "../paint/lit-material.ts";
import type { Studio } from "../paint/materials.ts";
import { createMould, type Mould } from "../paint/mesh-builder.ts";
import { CUP_DEPTH, type Terrain } from "../terrain.ts";
import { type Palette, WHITE } from "../themes.ts";
import { coastTexture, surveyCoast } from "./coast.ts";
import { plantGarden, type Sights } from "./garden.ts";
import { createCover, greenMaterial, greenSheet } from "./green.ts";
import { lawnMaterial, raiseIsland } from "./island.ts";
import { buildRails } from "./rails.ts";
import { addSea } from "./sea.ts";
import { createShadows } from "./shadows.ts";

/** What to build. A plan is redrawn at each edit, so it goes without plants and fine shadows. */
export interface Setting {
  hole: Hole;
  terrain: Terrain;
  palette: Palette;
  detailed: boolean;
  plan: boolean;
}

/** All that stands still on a hole, in four draw calls. */
export interface Scenery {
  build(setting: Setting): Sights;
  dispose(): void;
}

function sinkCup({ hole, terrain }: Setting, mould: Mould): void {
  const cup = toVec(hole.cup);
  mould.lathe(
    [
      [CUP_RADIUS + 0.7, -0.2, WHITE, 0.4],
      [CUP_RADIUS + 0.4, 0.2, WHITE, 0.4],
      [CUP_RADIUS - 0.1, 0.2, WHITE, 0.4],
      [CUP_RADIUS - 0.2, -1.4, 0xc8d0d0],
      [CUP_RADIUS - 0.2, -1.4, 0x4a4038],
      [CUP_RADIUS - 0.2, -CUP_DEPTH, 0x141414],
      [0, -CUP_DEPTH, 0x141414],
    ],
    cup,
    terrain.heightAt(cup),
    32,
  );
}

export function createScenery(studio: Studio, renderer: WebGLRenderer): Scenery {
  const green = studio.add("green", greenMaterial(studio));
  const lawn = studio.add("lawn", lawnMaterial(studio));
  const solids = studio.add("solid", toyMaterial(studio));
  const cover = createCover(studio);
  const shadows = createShadows(studio, renderer);
  addSea(studio);
  const moulds = { solids: createMould(), lawn: createMould() };
  let built: { dispose(): void }[] = [];

  return {
    build(setting) {
      for (const part of built) part.dispose();
      const { hole, terrain, palette, detailed, plan } = setting;
      const layout = layoutOf(hole);
      const fine = detailed && !plan;
      const coast = surveyCoast(layout, hole.name, fine);
      const mould = moulds.solids.empty();
      buildRails(layout, terrain, palette, mould);
      sinkCup(setting, mould);
      const sights = plan ? { lamps: [], moorings: [] } : plantGarden(setting, coast, mould);
      green.geometry = greenSheet(hole, layout.bounds, fine ? 120 : 48);
      raiseIsland(coast, terrain.lawn, palette, moulds.lawn.empty(), mould);
      lawn.geometry = moulds.lawn.cast();
      const standing = mould.cast();
      solids.geometry = standing;
      cover.paint(hole, fine ? 1024 : 640);
      const coastMap = coastTexture(coast, sights.lamps);
      built = [green.geometry, lawn.geometry, standing, coastMap];

      const { box, cell, columns, rows } = coast;
      studio.dress(palette, detailed);
      studio.set("coast", coastMap);
      studio.set(
        "chart",
        new Vector4(box.minX - cell / 2, box.minY - cell / 2, 1 / columns / cell, 1 / rows / cell),
      );
      studio.set("cup", new Vector3(...hole.cup, terrain.heightAt(toVec(hole.cup))));
      studio.set("lawnLevel", terrain.lawn);
      studio.set("seaLevel", terrain.sea);
      shadows.bake(standing, fine);
      return sights;
    },
    dispose() {
      for (const part of [...built, cover, shadows]) part.dispose();
    },
  };
}
