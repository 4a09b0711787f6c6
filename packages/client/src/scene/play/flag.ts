import { toVec } from "@oneball/shared/geometry/shapes";
import { NO_TOUCH_RADIUS } from "@oneball/shared/match/pucks";
import { distance } from "@oneball/shared/motion/exact";
import { cupsOf, MOST_CUPS } from "@oneball/shared/obstacles/extra-cups";
import { DoubleSide } from "three";
import { CORAL, GOLD, WHITE } from "../colours.ts";
import { litMaterial } from "../paint/lit-material.ts";
import type { Materials } from "../paint/materials.ts";
import { createMeshBuilder, globe, type Rim } from "../paint/mesh-builder.ts";
import { CUP_DEPTH } from "../terrain.ts";
import { type Actor, ease, SHADOW, shadowOf } from "./frame-context.ts";

const POLE = 27;
const [FLY, HOIST] = [13, 9.5];

/** The pennant tapers, ripples, and streams to the right of the screen, so that it is never seen edge on. */
const PLACING = /* glsl */ `
  if (position.x > 1.5) {
    float share = (position.x - 1.5) / ${FLY}., ripple = position.x * .55 - time * 5.;
    place.y = mix(place.y, ${POLE - HOIST / 2 - 1.5}, share * .95);
    place.x -= 1.2;
    place.z = sin(ripple) * share * 1.3;
    facing = vec3(cos(ripple) * share * .9, .6, .6);
  }
  vec2 right = normalize(vec2(viewMatrix[0].x, viewMatrix[2].x));
  place.xz = mat2(right, -right.y, right.x) * place.xz;
  place += flagsAt[gl_InstanceID];`;

/** Each cup's flag and the no-touch ring round it, and the tee. */
export function createFlag(materials: Materials): Actor {
  const builder = createMeshBuilder();
  builder.lathe(
    [
      [0.42, -CUP_DEPTH, 0x808080],
      [0.42, 2, WHITE, 0.4],
      [0.42, POLE, WHITE, 0.4],
    ],
    8,
  );
  builder.lathe(globe(1, POLE + 0.6, GOLD, 6, 0.5), 8);
  const cloth: Rim[] = [
    [0, POLE - HOIST - 0.5, CORAL, 0.5],
    [0, POLE - 0.5, CORAL, 0.5],
  ];
  const along = Array.from({ length: 14 }, (_, nth) => ({
    x: 1.51 + (nth * FLY) / 13,
    y: 0,
    outX: 0,
    outY: 1,
    floor: 0,
  }));
  builder.sweep(cloth, along);
  const places = new Float32Array(3 * MOST_CUPS);
  const flags = builder.build();
  materials.set("flagsAt", places);
  materials.add(
    "solid",
    litMaterial(materials, `uniform vec3 flagsAt[${MOST_CUPS}];`, PLACING, { side: DoubleSide }),
    flags,
  );
  const lifts: number[] = [];

  return (frame) => {
    const { world, hole, terrain, ground, pixel } = frame;
    const [cups, tee] = [cupsOf(hole).map(toVec), toVec(hole.tee)];
    flags.instanceCount = cups.length;
    for (const [index, cup] of cups.entries()) {
      // As a caddie would, it lifts the flag out for a ball that comes near.
      const lift = ease(frame, lifts, index, distance(world.ball, cup) < 24 ? CUP_DEPTH + 7 : 0, 7);
      places.set([cup.x, terrain.heightAt(cup) + lift, cup.y], 3 * index);
      const top = shadowOf(frame, cup, POLE + lift);
      ground.line(shadowOf(frame, cup, Math.max(5, lift - CUP_DEPTH)), top, 0.45, SHADOW, 0.22, 0.5);
      ground.ring(cup, (NO_TOUCH_RADIUS + 6) / 2, NO_TOUCH_RADIUS - 6, WHITE, 0.11);
      ground.arcs(cup, NO_TOUCH_RADIUS, Math.max(0.45, 1.2 * pixel), WHITE, 0.65, 0.55, 20);
    }
    ground.disc(tee, 7.5, SHADOW, 0.16);
    ground.ring(tee, 7.5, 0.45, WHITE, 0.45);
  };
}
