import { blend, INK } from "../../colours.ts";
import { footprintOf } from "../../footprint.ts";
import { circuitRound } from "../../scenery/circuit.ts";
import type { Look } from "../../scenery/look.ts";
import { raisePlateau } from "../../scenery/plateau.ts";
import { plantDesert } from "./desert.ts";
import { FLOOR } from "./floor.ts";
import { drawTrain, layTrack } from "./railway.ts";
import { cliffSection, DEPTH, MESA_TOP, raiseButtes } from "./rock.ts";

const RAIL = 0x45d6c0;
/** Centimetres from the hole's furthest rails to the track. */
const TRACK_MARGIN = 13;

/** Rolled clay, with the zigzag bands of a woven blanket. */
const TURF = /* glsl */ `
vec3 turfAt(vec2 at, float soft) {
  float zigzag = at.y + abs(fract(at.x / 28.) - .5) * 22.;
  float band = clamp((abs(fract(zigzag / 46.) - .5) - .25) * 46. / (soft + .3), -1., 1.);
  return turf * (1. + .034 * band);
}`;

/** Bare sandstone, with drifts that the wind has rippled. */
const LAWN = /* glsl */ `
void main() {
  vec2 at = place.xz;
  vec4 shadow = texture2D(shade, charted(at));
  vec3 paint = lawn;
  #if DETAILED
  vec4 patches = texture2D(noise, at / 300.);
  float drift = smoothstep(.46, .54, patches.g * .7 + patches.b * .3);
  paint *= mix(vec3(.97, .9, .84), vec3(1. + .025 * sin(at.x * .9 + at.y * 1.3 + patches.r * 24.)), drift);
  paint *= .97 + .06 * texture2D(noise, at / 80.).a;
  #endif
  gl_FragColor = develop(paint, light(vec3(0., 1., 0.), 1. - shadow.b, 1. - .6 * shadow.a, 0.));
}`;

/** Red clay on a mesa, high above a river, late in the afternoon. */
export const CANYON: Look = {
  palette: {
    tints: {
      sunlight: 0xe0bf94,
      skylight: 0xa8a4cc,
      lamplight: 0x000000,
      turf: 0x84584a,
      lawn: MESA_TOP,
      sand: 0xfbe6b0,
      shallows: 0x5fe8d0,
      deep: 0x12a0b8,
      horizon: 0xffd2a0,
      zenith: 0x5aa0dc,
    },
    sun: [-0.7, 0.7, 0.16],
    night: 0,
    rail: RAIL,
    plinth: 0x7a4a34,
  },
  turf: TURF,
  lawn: LAWN,
  backdrop: FLOOR,
  railSide: (radius, height) => [
    [radius, -0.8, 0x5a3626],
    [radius, height - 1.5, 0x7a4a34],
    [radius, height - 1.5, blend(RAIL, INK, 0.2)],
    [radius, height - 0.4, RAIL],
    [radius - 0.4, height, RAIL],
  ],
  surround(site) {
    raisePlateau(site, cliffSection(DEPTH));
    if (site.plan) return {};
    const track = circuitRound(footprintOf(site.hole), TRACK_MARGIN, site.detailed ? 5.5 : 8);
    layTrack(site, track);
    raiseButtes(site);
    plantDesert(site, track.points);
    return { actors: [(frame) => drawTrain(frame, track)] };
  },
};
