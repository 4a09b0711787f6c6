import { blend, INK, WHITE } from "../../colours.ts";
import type { Rim } from "../../paint/mesh-builder.ts";
import type { Look } from "../../scenery/look.ts";
import { raisePlateau } from "../../scenery/plateau.ts";
import { CLIFF_HEIGHT } from "../../terrain.ts";
import { drawBoats } from "./boats.ts";
import { plantGarden } from "./garden.ts";
import { drawLamps } from "./lamps.ts";
import type { IslandPalette } from "./palette.ts";
import { SEA } from "./sea.ts";

const TURF = /* glsl */ `
vec3 turfAt(vec2 at, float soft) {
  vec2 mown = clamp((abs(fract(vec2(at.x + at.y, at.x - at.y) / 44.) - .5) - .25) * 44. / (soft + .3), -1., 1.);
  return turf * (1. + .036 * mown.x + .016 * mown.y);
}`;

const LAWN = /* glsl */ `
void main() {
  vec2 at = place.xz;
  vec4 shadow = texture2D(shade, charted(at));
  vec4 map = texture2D(coast, charted(at));
  vec3 paint = lawn;
  #if DETAILED
  vec4 patches = texture2D(noise, at / 260.);
  float inland = ease(.25, .2, map.r);
  paint = mix(paint, turf, inland * .24 * smoothstep(.52, .55, patches.g * .7 + patches.b * .3));
  paint *= .97 + .06 * texture2D(noise, at / 90.).a;
  #endif
  gl_FragColor = develop(paint, light(vec3(0., 1., 0.), 1. - shadow.b, 1. - .6 * shadow.a, map.g * 1.7));
}`;

/** A lip of turf over two beds of rock. */
function cliffSection({ cliff, tints }: IslandPalette): Rim[] {
  const [dark, pale] = [blend(cliff, INK, 0.35), blend(cliff, WHITE, 0.15)];
  return [
    [3.4, -CLIFF_HEIGHT, blend(cliff, INK, 0.2)],
    [2.8, -7.4, cliff],
    [1.7, -6.6, pale],
    [1.2, -6.4, cliff],
    [0.8, -2.6, dark],
    [0.8, -2.6, blend(tints.lawn, INK, 0.4)],
    [1.9, -2, blend(tints.lawn, INK, 0.1)],
    [1.6, -0.6, blend(tints.lawn, tints.turf, 0.4)],
    [0, 0, tints.lawn],
  ];
}

/** A garden on a cliff above the sea. */
export function islandLook(palette: IslandPalette): Look {
  return {
    palette,
    turf: TURF,
    lawn: LAWN,
    backdrop: SEA,
    surround(site) {
      raisePlateau(site, cliffSection(palette));
      if (site.plan) return {};
      const { lamps, moorings } = plantGarden(site, palette);
      return { lamps, actors: [(frame) => drawLamps(frame, lamps), (frame) => drawBoats(frame, moorings)] };
    },
  };
}
