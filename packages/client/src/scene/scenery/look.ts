import type { Hole } from "@oneball/shared/course/format";
import type { Vec } from "@oneball/shared/motion/exact";
import type { MeshBuilder, Rim } from "../paint/mesh-builder.ts";
import type { Palette } from "../palette.ts";
import type { Actor } from "../play/frame-context.ts";
import type { Terrain } from "../terrain.ts";
import type { Coast } from "./coast.ts";

/** What to build. A plan is redrawn at each edit, so it goes without plants and fine shadows. */
export interface Setting {
  hole: Hole;
  terrain: Terrain;
  detailed: boolean;
  plan: boolean;
}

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
  lamps?: Vec[];
  /** What moves, in each frame. */
  actors?: Actor[];
}

/** All that a theme decides. Its GLSL can use the uniforms and functions in paint/materials.ts. */
export interface Look {
  palette: Palette;
  /** Defines `vec3 turfAt(vec2 at, float soft)`, the green's own paint. `soft` is about a pixel, and `place.y` the height. */
  turf: string;
  /** A fragment shader, given the `place`, `facing` and `tint` of the points in `Site.lawn`. */
  lawn: string;
  /** A fragment shader for wherever nothing else is drawn, given the `from` and `ray` of the line of sight, and `levelAt`. */
  backdrop: string;
  /** One side of a rail from the green up, if it is not a plain beam. It must keep to this size. */
  railSide?(radius: number, height: number): Rim[];
  /** Builds what stands round a hole. A plan needs only the ground. */
  surround(site: Site): Surroundings;
}
