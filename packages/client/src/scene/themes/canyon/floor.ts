import { INLAND } from "../../scenery/coast.ts";
import { DEPTH, HAZE } from "./rock.ts";

/** The canyon's floor with its river, the birds that wheel above it, and the sky. */
export const FLOOR = /* glsl */ `
float offshoreAt(vec2 at) { return texture2D(coast, charted(at)).r * ${4 * INLAND}. - ${INLAND}.; }

/** How much of this point a bird covers. One circles in each square of the sky. */
float bird(vec2 at, float soft) {
  vec2 square = floor(at / 190.);
  float turn = time * .35 + square.x * 2.1 + square.y * 3.7;
  vec2 spoke = vec2(cos(turn), sin(turn)), off = at - (square + .5) * 190. - spoke * 46.;
  float span = abs(dot(off, spoke)), ahead = dot(off, vec2(-spoke.y, spoke.x));
  float wing = abs(ahead - 1.6 + abs(span - 4.) * .4) - 1.7 * (1. - span * span / 110.);
  return ease(soft, 0., min(wing, length(vec2(span * 2.6, ahead + .6)) - 3.6));
}

void main() {
  float dip = -normalize(ray).y;
  vec2 at = levelAt(lawnLevel - ${DEPTH}.);
  float soft = min(8., fwidth(at.x) + fwidth(at.y));
  vec4 rough = texture2D(noise, at / 620.);
  float river = 105. * abs(sin((at.y + at.x * .42 + 58. * sin(at.x / 88.) + 19. * sin(at.x / 37. + 1.)) / 105.));
  float bank = river + 34. * rough.g * smoothstep(14., 50., river);

  // The banks rise in steps, each with a dark foot.
  float steps = max(0., bank - 30.) / 21.;
  vec3 paint = mix(vec3(.62, .33, .29), vec3(.83, .5, .34), floor(steps) / 4.);
  paint *= 1. - .2 * smoothstep(.6, 1., fract(steps));
  paint = mix(paint, vec3(.86, .66, .47), ease(soft, 0., bank - 27.));
  vec3 water = mix(deep, shallows, smoothstep(3., 19., river));
  #if DETAILED
  vec4 grain = texture2D(noise, at / 150.), flow = texture2D(noise, at / vec2(260., 90.) - vec2(time * .035, 0.));
  paint *= .95 + .1 * grain.a;
  paint = mix(paint, vec3(.3, .5, .3) + .12 * grain.a, smoothstep(.6, .66, grain.g * ease(48., 22., bank)));
  water = mix(water, vec3(1.), .5 * smoothstep(.72, .85, flow.g * .7 + flow.b * .3) + .5 * smoothstep(16., 19., river));
  #endif
  paint = mix(paint, water, ease(soft, 0., river - 19.));

  vec2 sunwards = sun.xz / sun.y * ${DEPTH}.;
  float foot = offshoreAt(at);
  float cover = min(min(offshoreAt(at + sunwards), offshoreAt(at + sunwards * .6)), offshoreAt(at + sunwards * .3));
  vec3 lit = light(vec3(0., 1., 0.), .85 * smoothstep(0., 9., cover), .7 + .3 * smoothstep(10., 45., foot), 0.);
  vec3 colour = mix(develop(paint, lit).rgb, unpack(${HAZE}.), .3);
  #if DETAILED
  colour = mix(colour, vec3(.17, .1, .14), bird(levelAt(lawnLevel - 12.), soft));
  #endif

  vec3 sky = mix(horizon, zenith, smoothstep(0., .22, -dip));
  float haze = ease(.5, 0., dip);
  gl_FragColor = vec4(mix(colour, sky, dip < 0. ? 1. : haze * haze * haze), 1.);
}`;
