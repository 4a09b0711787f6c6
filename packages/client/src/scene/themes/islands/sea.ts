import { INLAND, WIDEST_BEACH } from "../../scenery/coast.ts";
import { CLIFF_HEIGHT } from "../../terrain.ts";

/** Beach, sea and sky. */
export const SEA = /* glsl */ `
float offshoreOf(vec4 map) { return map.r * ${4 * INLAND}. - ${INLAND}.; }

void main() {
  float dip = -normalize(ray).y;
  vec2 at = levelAt(seaLevel);
  vec4 map = texture2D(coast, charted(at));
  float offshore = offshoreOf(map), afloat = offshore - ${WIDEST_BEACH}. * map.b + 1.;
  float soft = min(6., fwidth(at.x) + fwidth(at.y)), sunny = 1.;
  float tide = afloat - 1.3 * sin(time * .9 + map.b * 9.);
  vec3 paint = mix(shallows, deep, smoothstep(-4., 52., afloat));

  #if DETAILED
  vec4 drift = texture2D(noise, at / 330. + time * vec2(.004, .002));
  vec4 chop = texture2D(noise, at.yx / 210. - time * vec2(.003, .005) + drift.r * .04);
  float near = ease(6., 1.5, soft);
  paint = mix(paint, shallows, .13 * drift.r + near * ease(.05, .01, abs(drift.g - chop.b)) * (.12 + .25 * ease(55., 5., afloat)));
  // Sun on the ripples, or stars in them.
  vec2 cell = at / 13., nook = fract(cell) - .5;
  vec4 star = texture2D(noise, (floor(cell) * 37. + .5) / 128.);
  float twinkle = max(0., sin(time * 1.2 + star.a * 60.)) * step(.45, star.a);
  paint = mix(paint, vec3(1.), near * .8 * twinkle * ease(.07, .02, length(nook + (star.gb - .5) * .8)));
  float wave = fract(afloat / 15. + time * .11 + drift.g * .25);
  float crest = ease(.07, .03, abs(wave - .5)) * ease(30., 4., afloat) * smoothstep(.35, .55, chop.r);
  paint = mix(paint, vec3(1.), crest * (.7 - .35 * night));
  tide += 2. * chop.g - 1.;
  vec2 above = charted(at + sun.xz / sun.y * ${CLIFF_HEIGHT}.);
  sunny = smoothstep(0., 4., offshoreOf(texture2D(coast, above))) * (1. - texture2D(shade, above).b);
  #endif

  paint = mix(paint, sand, .45 * ease(9., 0., tide));
  float foam = min(tide - 1.6, offshore - 4.6 - .7 * sin(time * 1.3 + map.b * 20.));
  paint = mix(paint, vec3(1.), (.9 - .3 * night) * ease(soft, 0., foam));
  float dry = ease(soft, 0., tide);
  paint = mix(paint, sand * (1. - .12 * smoothstep(-3.5, -2., afloat)), dry);
  vec3 lit = light(vec3(0., 1., 0.), sunny, .75 + .25 * smoothstep(2., 8., offshore), map.g);
  gl_FragColor = develop(paint, mix(lit, vec3(.75 + .25 * sunny), .6 * (1. - dry)));
  gl_FragColor.rgb += lamplight * map.g * .3;

  vec3 sky = mix(horizon, zenith, smoothstep(0., .2, -dip));
  #if DETAILED
  if (dip < 0.) {
    vec4 puffs = texture2D(noise, ray.xz / (ray.y + .3 * length(ray)) * .3 + time * .001);
    sky = mix(sky, mix(vec3(1.), horizon, night), smoothstep(.58, .66, puffs.r * .7 + puffs.g * .3) * ease(0., -.03, dip) * .8);
  }
  #endif
  float haze = ease(.42, 0., dip);
  gl_FragColor.rgb = mix(gl_FragColor.rgb, sky, dip < 0. ? 1. : .8 * haze * haze * haze * haze);
}`;
