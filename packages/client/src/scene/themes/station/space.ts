/** Stars, and a planet that turns below the deck. Both are too far off to shift as the camera moves. */
export const SPACE = /* glsl */ `
/** Noise on a sphere, from two sides of it. */
vec4 mottled(vec3 at, float scale) {
  return (texture2D(noise, at.xy * scale) + texture2D(noise, at.zy * scale * .9 + at.x * scale * .4 + .37)) / 2.;
}

vec3 stars(vec3 way) {
  vec2 sky = way.xz / (1. + abs(way.y));
  vec4 cloud = texture2D(noise, sky * .55 + .2);
  vec3 colour = zenith + vec3(.2, .06, .26) * smoothstep(.35, .95, cloud.r * .7 + cloud.g * .3);
  #if DETAILED
  colour += vec3(0., .08, .12) * smoothstep(.5, 1., cloud.b * cloud.r * 1.6);
  #endif
  vec2 cell = sky * 85.;
  vec4 star = texture2D(noise, (floor(cell) * 37. + .5) / 128.);
  float size = .025 + .07 * star.r * star.a;
  float shine = ease(size + fwidth(cell.x), size * .4, length(fract(cell) - .5 + (star.gb - .5) * .8));
  return colour + shine * step(.5, star.a) * (.75 + .25 * sin(time * 1.5 + star.a * 70.));
}

vec3 planet(vec3 facing, float rim) {
  float turn = time * .012;
  vec3 ground = vec3(mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * facing.xy, facing.z);
  vec4 broad = mottled(ground, .55), fine = mottled(ground, 1.9);
  float land = broad.r * .62 + broad.g * .24 + fine.b * .14, cloud = broad.b * .55 + fine.r * .3 + fine.g * .15;
  #if DETAILED
  vec4 grain = mottled(ground + fine.rgb * .04 + time * .0006, 4.6);
  land += .035 * (grain.b - .5);
  cloud += .12 * (grain.g - .5);
  #endif
  float dry = smoothstep(.57, .575, land);
  vec3 paint = mix(deep, shallows, smoothstep(.5, .58, land));
  paint = mix(paint, mix(vec3(.3, .62, .36), vec3(.82, .72, .46), smoothstep(.6, .72, land)), dry);
  paint = mix(paint, vec3(.94, .96, 1.), .7 * smoothstep(.57, .66, cloud));
  float day = smoothstep(-.15, .55, dot(facing, normalize(vec3(-.85, .3, -.3))));
  paint *= mix(vec3(.1, .12, .26), vec3(.9), day);
  #if DETAILED
  paint += vec3(1., .7, .3) * dry * ease(.3, 0., day) * smoothstep(.68, .85, grain.a) * smoothstep(.45, .6, fine.g);
  #endif
  return mix(paint, horizon, rim * rim * rim * (.35 + .55 * day));
}

void main() {
  vec3 way = normalize(ray), centre = normalize(vec3(.17, -1., -.1));
  const float RADIUS = .56;
  float along = dot(way, centre), miss = along > 0. ? sqrt(1. - along * along) : 1.;
  float depth = sqrt(max(0., RADIUS * RADIUS - miss * miss));
  vec3 space = stars(way) + horizon * (.7 * exp((RADIUS - miss) * 110.) + .2 * exp((RADIUS - miss) * 16.));
  vec3 globe = planet((way * (along - depth) - centre) / RADIUS, 1. - depth / RADIUS);
  gl_FragColor = vec4(miss < RADIUS ? globe : space, 1.);
}`;
