import { CUP_RADIUS, layoutOf } from "@oneball/shared/course/layout";
import { toVec } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";
import { cupsOf, MOST_CUPS } from "@oneball/shared/obstacles/extra-cups";
import { Vector3, Vector4, type WebGLRenderer } from "three";
import { WHITE } from "../colours.ts";
import { type Pedestal, pedestalsOf } from "../footprint.ts";
import { litMaterial } from "../paint/lit-material.ts";
import type { Materials } from "../paint/materials.ts";
import { createMeshBuilder, type MeshBuilder } from "../paint/mesh-builder.ts";
import { drum } from "../paint/solids.ts";
import type { Actor } from "../play/frame-context.ts";
import { CUP_DEPTH } from "../terrain.ts";
import { coastTexture, surveyCoast } from "./coast.ts";
import { createCover } from "./cover.ts";
import { buildGreen } from "./green.ts";
import { buildCliffs, buildSteppedGreen } from "./levels.ts";
import type { Look, Setting } from "./look.ts";
import { buildPadding } from "./padding.ts";
import { buildRails } from "./rails.ts";
import { createShadows } from "./shadows.ts";
import { createSheets } from "./sheets.ts";

function raisePedestal(at: Pedestal, { terrain }: Setting, { palette }: Look, builder: MeshBuilder): void {
  const floor = terrain.heightAt(at);
  builder.lathe(drum(at.radius, terrain.sea - floor, -0.3, palette.plinth, palette.rail), 24, at, floor);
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

/** Returns what builds all that stands still on a hole, in four draw calls. That returns the theme's moving parts. */
export function createScenery(
  materials: Materials,
  renderer: WebGLRenderer,
): (setting: Setting, look: Look) => Actor[] {
  const { green, lawn, paint } = createSheets(materials);
  const solids = materials.add("solid", litMaterial(materials));
  const paintCover = createCover(materials, renderer);
  const bakeShadows = createShadows(materials, renderer);
  const builders = { solids: createMeshBuilder(), lawn: createMeshBuilder(), green: createMeshBuilder() };
  let built: { dispose(): void }[] = [];

  return (setting, look) => {
    for (const part of built) part.dispose();
    const { hole, terrain, detailed, plan } = setting;
    const layout = layoutOf(hole);
    const fine = detailed && !plan;
    const coast = surveyCoast(hole, fine);
    const builder = builders.solids.empty();
    buildRails(layout, setting, look, builder);
    buildCliffs(layout, terrain, look, builder);
    for (const pedestal of pedestalsOf(hole)) raisePedestal(pedestal, setting, look, builder);
    buildPadding(hole, terrain, builder);
    for (const cup of cupsOf(hole)) sinkCup(toVec(cup), setting, builder);

    const { lamps = [], actors = [] } = look.surround({
      ...setting,
      coast,
      solids: builder,
      lawn: builders.lawn.empty(),
    });
    const cells = fine ? 120 : 48;
    if (layout.levels.length > 0) buildSteppedGreen(hole, terrain, cells, builders.green.empty());
    else buildGreen(hole, cells, builders.green.empty());
    green.geometry = builders.green.build();
    lawn.geometry = builders.lawn.build();
    const standing = builder.build();
    solids.geometry = standing;
    paintCover(hole, fine ? 1024 : 640);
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
    bakeShadows(standing, fine);
    return actors;
  };
}
