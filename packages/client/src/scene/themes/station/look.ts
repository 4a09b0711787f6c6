import { footprintOf } from "../../footprint.ts";
import { circuitRound } from "../../scenery/circuit.ts";
import type { Look } from "../../scenery/look.ts";
import { buildLedge, dockModules } from "./hull.ts";
import { DARK_HULL, GLOW, HULL } from "./modules.ts";
import { drawShuttle } from "./shuttle.ts";
import { SPACE } from "./space.ts";

/** Centimetres from the hole's furthest rails to the shuttle's path. */
const ORBIT_MARGIN = 36;

/** Six-sided deck plates, each a shade of its own. */
const TURF = /* glsl */ `
vec3 turfAt(vec2 at, float soft) {
  const vec2 TILE = vec2(24., 41.57);
  vec2 a = mod(at, TILE) - TILE / 2., b = mod(at + TILE / 2., TILE) - TILE / 2.;
  vec2 off = dot(a, a) < dot(b, b) ? a : b, plate = floor((at - off) / TILE * 2. + .5);
  float toSeam = 12. - max(abs(off.x), dot(abs(off), vec2(.5, .866)));
  return turf * (.97 + .07 * fract(plate.x * .37 + plate.y * plate.x * .21 + plate.y * .61) - .11 * ease(.3 + soft, .1, toSeam));
}`;

/** Solar cells, with a glint that passes over them. */
const LAWN = /* glsl */ `
void main() {
  vec2 at = place.xz, cell = abs(fract(at / 3.6) - .5);
  float soft = (fwidth(at.x) + fwidth(at.y)) / 3.6;
  float wire = ease(.42 - soft, .5, max(cell.x, cell.y)) * ease(.8, .2, soft);
  float glint = smoothstep(.6, 1., sin((at.x + at.y * .6) / 42. - time * .5));
  gl_FragColor = vec4(lawn + vec3(.14, .22, .3) * (wire + glint), 1.);
}`;

/** A deck in orbit. */
export const STATION: Look = {
  palette: {
    tints: {
      sunlight: 0xc8c0b8,
      skylight: 0x8890b8,
      lamplight: 0x6890a8,
      turf: 0x686a98,
      lawn: 0x14287a,
      sand: 0xf2d590,
      shallows: 0x2fa8d0,
      deep: 0x124a9e,
      horizon: 0x6cc8ff,
      zenith: 0x05061a,
    },
    sun: [-0.66, 0.72, -0.2],
    night: 1,
    rail: HULL,
    plinth: DARK_HULL,
  },
  turf: TURF,
  lawn: LAWN,
  backdrop: SPACE,
  railSide: (radius, height) => [
    [radius, -0.8, DARK_HULL],
    [radius, 0.5, DARK_HULL],
    [radius, 0.5, GLOW, 0.9],
    [radius, 1.5, GLOW, 0.9],
    [radius, 1.5, HULL, 0.3],
    [radius, height - 0.6, HULL, 0.3],
    [radius - 0.6, height, HULL, 0.3],
  ],
  surround(site) {
    buildLedge(site);
    if (site.plan) return {};
    const orbit = circuitRound(footprintOf(site.hole), ORBIT_MARGIN, 4);
    return { lamps: dockModules(site), actors: [(frame) => drawShuttle(frame, orbit)] };
  },
};
