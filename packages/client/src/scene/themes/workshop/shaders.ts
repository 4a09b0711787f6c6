/** A cutting mat, ruled in squares of 10 cm. Each 3 cm of height has another colour, so that terraces stand out. */
export const MAT = /* glsl */ `
float ruled(vec2 at, float gap, float wide, float soft) {
  vec2 apart = abs(fract(at / gap + .5) - .5) * gap;
  return ease(wide + soft * .6, 0., min(apart.x, apart.y)) * wide / (wide + soft * .25);
}
vec3 turfAt(vec2 at, float soft) {
  vec3 paint = mix(turf, vec3(.45, .3, .7), smoothstep(1., 2., place.y));
  paint = mix(paint, vec3(.36, .19, .4), smoothstep(4., 5., place.y));
  paint = mix(paint, vec3(.1, .5, .54), smoothstep(7., 8., place.y));
  paint = mix(paint, vec3(.18, .52, .32), smoothstep(10., 11., place.y));
  return mix(paint, vec3(1.), .13 * ruled(at, 10., .25, soft) + .17 * ruled(at, 50., .45, soft));
}`;

/** Planks, with their nails and some spilt paint. */
export const BENCH = /* glsl */ `
void main() {
  vec2 at = place.xz, onChart = charted(at);
  float charts = step(max(abs(onChart.x - .5), abs(onChart.y - .5)), .495);
  vec4 shadow = texture2D(shade, onChart) * charts;
  float soft = fwidth(at.x) + fwidth(at.y), plank = floor(at.y / 46.);
  vec2 board = vec2(at.x + plank * 137., at.y), within = (fract(board / vec2(380., 46.)) - .5) * vec2(380., 46.);
  vec3 paint = lawn * (.95 + .07 * sin(plank * 12.9 + floor(board.x / 380.) * 4.1));
  vec4 figure = texture2D(noise, vec2(board.x / 1500., at.y / 190. + plank * .31));
  paint *= 1. - vec3(.07, .1, .13) * smoothstep(.1, 1., sin(figure.r * 34. + at.y * .5)) * ease(5., 1., soft);
  #if DETAILED
  paint *= .96 + .07 * texture2D(noise, board / vec2(1400., 60.)).a;
  vec4 spill = texture2D(noise, at / 710.), drip = texture2D(noise, at / 150.);
  vec3 spilt = spill.b > .62 ? vec3(.9, .27, .24) : spill.b > .3 ? vec3(.98, .95, .86) : vec3(.2, .66, .6);
  paint = mix(paint, spilt, .8 * smoothstep(.865, .872, spill.g * .55 + drip.g * .45));
  #endif
  vec2 inside = vec2(190., 23.) - abs(within);
  paint *= 1. - .5 * ease(.5 + soft * .5, 0., min(inside.x, inside.y));
  paint = mix(paint, vec3(.35, .3, .3), ease(1.2 + soft * .5, 1., distance(inside, vec2(7., 10.))));
  float dim = .72 + .28 * ease(.75, .25, distance(onChart, vec2(.5)));
  float lamp = texture2D(coast, onChart).g * charts;
  gl_FragColor = develop(paint * tint, light(facing, 1. - shadow.b, 1. - .6 * shadow.a, lamp * 1.3) * dim);
}`;

/** The tiled floor far below the bench, and a papered wall with windows on the night. */
export const ROOM = /* glsl */ `
void main() {
  vec3 sight = normalize(ray);
  vec2 tile = levelAt(lawnLevel - 260.) / 45.;
  float chequer = clamp(sin(tile.x + tile.y) * sin(tile.x - tile.y) * 20., -1., 1.);
  vec3 paint = mix(deep, shallows, .5 + .5 * chequer * ease(-.1, -.5, sight.y));
  float bearing = atan(sight.z, sight.x) / 6.2832;
  vec3 wall = horizon * (1. + .06 * clamp(sin(bearing * 600.) * 4., -1., 1.));
  vec2 pane = abs(vec2((fract(bearing * 7.) - .5) * .9, sight.y - .06));
  float outside = max(pane.x - .13, pane.y - .12);
  vec3 stars = zenith + smoothstep(.93, 1., texture2D(noise, vec2(bearing * 5., sight.y)).a);
  if (outside < .012) wall = outside < 0. && min(pane.x, pane.y) > .004 ? stars : vec3(.96, .88, .74);
  gl_FragColor = vec4(sight.y < -.16 ? paint : sight.y < -.14 ? vec3(.8, .7, .58) : wall, 1.);
}`;
