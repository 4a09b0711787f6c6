import type { Vec } from "@oneball/shared/motion/exact";
import type { Pieces } from "../paint/lit-material.ts";
import type { MeshBuilder, Rim } from "../paint/mesh-builder.ts";
import type { Palette } from "../palette.ts";
import type { Actor } from "../play/frame-context.ts";
import type { Coast } from "./coast.ts";
import type { Setting } from "./setting.ts";

/** A hole to be surrounded. The rails are already there, and reach down to `terrain.sea`. */
export interface Site extends Setting {
  coast: Coast;
  /** What stands still and casts a shadow. */
  solids: MeshBuilder;
  /** Ground outside the rails, for the `lawn` shader to paint. It may be left empty. */
  lawn: MeshBuilder;
}

export interface Surroundings {
  /** Each throws a pool of light, which shaders read as the green of the `coast` map. */
  lamps: Vec[];
  /** What moves, in each frame. */
  draw?: Actor;
}

/** All that a theme decides. Its GLSL can use the uniforms and functions in paint/materials.ts. */
export interface Look {
  palette: Palette;
  /** Defines `vec3 turfAt(vec2 at, float soft)`, the green's own paint. `soft` is about a pixel, and `place.y` the height. */
  turf: string;
  /** A fragment shader, given the `place`, `facing` and `tint` of the points in `Site.lawn`. */
  lawn: string;
  /** A fragment shader for wherever nothing else is drawn, given the `from` and `ray` of the line of sight. */
  backdrop: string;
  /** One side of a rail from the green up, if it is not a plain beam. It must keep to this size. */
  railSide?(radius: number, height: number): Rim[];
  /** Runs once for a stage, to define pieces. The function that it returns runs for each hole. */
  prepare(pieces: Pieces): (site: Site) => Surroundings;
}
