/** Centimetres from the foot of the rails down to the clouds. */
export const CLOUD_DEPTH = 42;

/** A groomed piste, with frost along the rails. */
export const PISTE = /* glsl */ `
vec3 turfAt(vec2 at, float soft) {
  float across = at.y + at.x * .35 + 5. * sin(at.x / 37.);
  vec3 paint = turf * (1. + .035 * clamp((abs(fract(across / 36.) - .5) - .25) * 36. / (soft + .3), -1., 1.));
  #if DETAILED
  paint *= 1. + .03 * sin(across * 2.8) * ease(1.4, .5, soft);
  vec4 grain = texture2D(noise, at / 70.);
  paint = mix(paint, lawn, .5 * smoothstep(.12, .6, texture2D(shade, charted(at)).g * (.4 + grain.g + .4 * grain.a)));
  #endif
  return paint;
}`;

const AIR = /* glsl */ `
vec3 cloudAt(vec2 at) {
  vec2 blown = at / 900. + time * vec2(.002, .0005);
  vec4 puff = texture2D(noise, blown);
  float sunny = .55 + .5 * (puff.r - .5);
  #if DETAILED
  vec4 sunward = texture2D(noise, blown + sun.xz * .018), wisp = texture2D(noise, blown * 3.);
  sunny += .9 * (puff.r - sunward.r) + .35 * (puff.g - sunward.g) + .14 * (wisp.b - .5);
  #endif
  return mix(deep, shallows, smoothstep(.05, .95, sunny));
}

vec4 hazed(vec3 colour, vec3 sight) {
  float haze = ease(.42, 0., -normalize(sight).y);
  return vec4(mix(colour, horizon, .75 * haze * haze * haze), 1.);
}`;

/** Snow, with rock wherever it is too steep to lie, fading into the clouds. */
export const SNOW = /* glsl */ `${AIR}
void main() {
  vec2 at = place.xz;
  vec3 normal = normalize(facing);
  vec2 onChart = charted(at);
  vec4 shadow = texture2D(shade, onChart) * step(max(abs(onChart.x - .5), abs(onChart.y - .5)), .495);
  vec4 crag = texture2D(noise, vec2(at.x + place.y, at.y - place.y * 1.7) / 210.);
  float soft = fwidth(normal.y) + .008, bare = ease(soft, -soft, normal.y - .52 - .17 * crag.g - .05 * crag.a);
  vec3 paint = mix(lawn, vec3(.56, .55, .63) * (.8 + .35 * crag.b), bare);
  #if DETAILED
  vec4 grain = texture2D(noise, at / 60.);
  paint *= .985 + .015 * sin(at.x * .5 + at.y * .8 + 9. * crag.r);
  paint += .2 * smoothstep(.93, 1., grain.a) * max(0., sin(time * 1.5 + grain.g * 40.));
  #endif
  vec3 colour = develop(paint * tint, light(normal, 1. - shadow.r, 1. - .3 * shadow.g, 0.)).rgb;
  float sunk = ease(24., 1., place.y - seaLevel + ${CLOUD_DEPTH}.);
  gl_FragColor = hazed(mix(colour, cloudAt(at), sunk), place - cameraPosition);
}`;

/** Clouds below, and three ranges of peaks against the sky. */
export const SKY = /* glsl */ `${AIR}
void main() {
  vec3 sight = normalize(ray);
  vec2 at = levelAt(seaLevel - ${CLOUD_DEPTH}.);
  gl_FragColor = hazed(cloudAt(at), ray);
  if (sight.y < -.03) return;
  vec3 sky = mix(horizon, zenith, smoothstep(0., .22, sight.y));
  float bearing = atan(sight.z, sight.x) / 6.2832;
  for (float range = 3.; range > 0.; range--) {
    float along = bearing * (9. + 5. * range) + range * .37, side = fract(along) - .5;
    float peak = (.02 + .03 * range) * (1. - abs(side) * (1.1 + .6 * sin(floor(along) * 7.))) + .004 * sin(along * 31.);
    vec3 face = mix(shallows, deep, side > .1 * sin(sight.y * 150.) ? .85 : .1);
    if (sight.y < peak) sky = mix(face, horizon, max(range * .14, ease(.04, 0., sight.y)));
  }
  gl_FragColor.rgb = mix(gl_FragColor.rgb, sky, smoothstep(-.03, 0., sight.y));
}`;
