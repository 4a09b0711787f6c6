import type { Hole } from "@oneball/shared/course/format";
import { CUP_RADIUS } from "@oneball/shared/course/layout";
import { MOST_CUPS } from "@oneball/shared/obstacles/extra-cups";
import { elevationAt } from "@oneball/shared/obstacles/slopes";
import type { MeshBuilder } from "../paint/mesh-builder.ts";
import { gridLines } from "./grid-lines.ts";

/** It follows a theme's `turfAt`. Its `tint` is white on the floor of a gap, and otherwise black. */
export const GREEN_FRAGMENT = /* glsl */ `
uniform sampler2D cover;
uniform vec4 coverChart;
/** The cup's place on the ground, and its height. */
uniform vec3 cup;
uniform vec2 extraCups[${MOST_CUPS - 1}];
uniform int extraCupCount;
vec4 covering(vec2 at) { return texture2D(cover, (at - coverChart.xy) * coverChart.zw); }

void main() {
  vec2 at = place.xz;
  vec4 kinds = covering(at), shadow = texture2D(shade, charted(at));
  float soft = fwidth(at.x) + fwidth(at.y), steep = length(facing.xz);
  vec3 paint = turfAt(at, soft);

  // Higher ground is paler, and contour lines drift the way that the ball would roll.
  paint *= 1. + clamp((place.y - cup.z) * vec3(.045, .018, .0), -.22, .2);
  float contour = abs(fract(place.y / 1.25 + time * .12) - .5) * 1.25 / max(steep, .001);
  paint += .075 * ease(.3 + soft, .1, contour) * smoothstep(.015, .05, steep);

  vec3 grit = sand * (1. + .022 * sin(at.x * 1.5 + at.y * .9 + 2. * sin(at.y * .22)));
  vec3 pond = vec3(.13, .6, .9), ice = vec3(.62, .87, .98);
  #if DETAILED
  vec4 grain = texture2D(noise, at / 55.);
  paint *= .955 + .05 * grain.a + .04 * texture2D(noise, at / 400.).g;
  grit *= .97 + .06 * grain.a;
  // Samples to each side tell how near the edge of a surface is, and one towards the sun sinks it into the turf.
  vec2 aside = vec2(1.7, 0.);
  vec3 within = (covering(at + aside) + covering(at - aside) + covering(at + aside.yx) + covering(at - aside.yx)).rgb / 4.;
  vec3 bank = kinds.rgb * (1. - covering(at + sun.xz * 2.6).rgb);
  shadow.r = max(shadow.r, .8 * max(bank.r, bank.g));
  paint *= 1. - .13 * min(1., 4. * (within.r + within.g));
  vec4 drift = texture2D(noise, at / 130. + time * .008), chop = texture2D(noise, at.yx / 100. - time * .01);
  pond = mix(pond, vec3(.5, .9, .95), .25 * drift.r + .5 * ease(.07, .02, abs(drift.g - chop.b)));
  pond = mix(pond, vec3(1.), .9 * (1. - within.g));
  vec4 frost = texture2D(noise, at / 240.);
  ice += .07 * smoothstep(.55, .6, texture2D(noise, vec2(at.x + at.y, 0.) / 300.).g) - .07 * frost.r;
  ice = mix(ice, vec3(1.), max(.35 * smoothstep(.85, 1., grain.a) * frost.g, .9 * (1. - within.b)));
  #endif
  if (kinds.a < .5 || distance(at, cup.xy) < ${CUP_RADIUS}) discard;
  for (int nth = 0; nth < extraCupCount; nth++) if (distance(at, extraCups[nth]) < ${CUP_RADIUS}) discard;
  vec3 share = smoothstep(.3, .7, kinds.rgb);
  paint = mix(mix(mix(paint, grit, share.r), pond, share.g), ice, share.b);

  vec3 normal = normalize(facing * vec3(3.6, 1., 3.6));
  float lamp = night * (.1 + 1.25 * texture2D(coast, charted(at)).g);
  vec3 lit = light(normal, 1. - shadow.r, 1. + .35 * night - .6 * shadow.g, lamp * (1. - .6 * shadow.g));
  gl_FragColor = develop(paint, mix(lit, vec3(1. - .4 * shadow.r), night * .4 * (share.r + share.g + share.b)));
  gl_FragColor.rgb = mix(gl_FragColor.rgb, vec3(.02, .05, .08), tint.r);
}`;

/** A sheet over the hole's bounds. The cover map cuts it to shape, and the rails hide the cut. */
export function buildGreen(hole: Hole, mostCells: number, builder: MeshBuilder): void {
  const [columns, rows] = [gridLines(hole, "X", mostCells), gridLines(hole, "Y", mostCells)];
  builder.grid(columns.length, rows.length, (column, row) => {
    const [x, y] = [columns[column] as number, rows[row] as number];
    const { height, slopeX, slopeY } = elevationAt(hole, x, y);
    return builder.point(x, height, y, 0, [-slopeX, 1, -slopeY]);
  });
}
