import { layoutOf } from "@oneball/shared/course/layout";
import type { Vec } from "@oneball/shared/motion/exact";
import { CORAL, GOLD, INK, WHITE } from "../../colours.ts";
import { footprintOf } from "../../footprint.ts";
import { OWN, type Piece } from "../../paint/lit-material.ts";
import { createModeller, drum } from "../../paint/solids.ts";
import { type Actor, ORIGIN, towards } from "../../play/frame-context.ts";
import type { Site } from "../../scenery/look.ts";
import { furthest } from "../../scenery/plots.ts";
import type { Mountain } from "./mountain.ts";
import { SNOW_WHITE } from "./props.ts";

const STEEL = 0x46506e;
/** Centimetres between pylons, between cabins, and from the line's middle to each cable. */
const [SPAN, GAP, GAUGE] = [90, 127, 7];
const SPANS = 12;
/** Centimetres a second. */
const SPEED = 12;

/** The line cuts across whichever far corner of the picture the hole leaves emptiest, and never over the green. */
function lineFor({ hole }: Site): { middle: Vec; angle: number } {
  const { bounds } = layoutOf(hole);
  const footprint = footprintOf(hole);
  const choices = [-2.6, -2.35, -2.1, -1.85, -1.3, -1.05, -0.8, -0.55].map((bearing) => {
    const out = { x: Math.cos(bearing), y: Math.sin(bearing) };
    const edge = furthest(footprint, out);
    const room = ((out.x < 0 ? bounds.minX : bounds.maxX) - edge.x) * out.x + (bounds.minY - edge.y) * out.y;
    return { middle: towards(edge, out, 30), angle: bearing + Math.PI / 2, room };
  });
  return choices.reduce((best, choice) => (choice.room > best.room ? choice : best));
}

const CABIN: Piece = (builder) => {
  const { box, lathe } = createModeller(builder, ORIGIN, -16);
  box(0, 0, 12, 8, 0, 4.2, OWN);
  box(0, 0, 11.4, 7.4, 4.2, 8, 0xbfe9ff, 0.5);
  for (const x of [-5.5, 0, 5.5]) box(x, 0, 1, 8, 4.2, 8, OWN);
  box(0, 0, 12.6, 8.6, 8, 9, OWN);
  box(0, 0, 7, 4.4, 9, 9.7, SNOW_WHITE);
  lathe(drum(0.5, 9, 16, INK), 0, 0, 5);
  box(0, 0, 4, 1.2, 15.4, 16.6, WHITE);
};

export function buildCableCar(site: Site, mountain: Mountain): Actor {
  const { middle, angle } = lineFor(site);
  const way = { x: Math.cos(angle), y: Math.sin(angle) };
  const alongOf = (pylon: number): number => (pylon - SPANS / 2 + 0.5) * SPAN;
  const groundAt = (pylon: number): number => mountain(towards(middle, way, alongOf(pylon)));
  const tops = Array.from(
    { length: SPANS + 1 },
    (_, pylon) =>
      Math.max(site.terrain.lawn - 10, ...[-0.6, -0.3, 0, 0.3, 0.6].map((share) => groundAt(pylon + share))) +
      30,
  );
  const { box, rod } = createModeller(site.solids, middle, 0, angle);
  for (const [pylon, top] of tops.entries()) {
    const along = alongOf(pylon);
    const foot = groundAt(pylon);
    const mast = createModeller(site.solids, towards(middle, way, along), foot);
    mast.lathe(
      [
        [2, -3, STEEL],
        [0.9, top - foot + 1, STEEL],
      ],
      0,
      0,
      6,
    );
    box(along, 0, 1.8, 2 * GAUGE + 3, top + 0.4, top + 2, CORAL);
    const next = tops[pylon + 1];
    if (next !== undefined)
      for (const y of [-GAUGE, GAUGE]) rod([along, y, top], [along + SPAN, y, next], 0.35, INK);
  }

  const long = SPANS * SPAN;
  return ({ time, put }) => {
    for (let car = 0; car * GAP < 2 * long; car++) {
      const travelled = (car * GAP + time * SPEED) % (2 * long);
      const [run, side] = travelled < long ? [travelled, GAUGE] : [2 * long - travelled, -GAUGE];
      const [pylon, share] = [Math.floor(run / SPAN), (run / SPAN) % 1];
      const height = (tops[pylon] as number) * (1 - share) + (tops[pylon + 1] ?? 0) * share;
      const at = towards(towards(middle, way, alongOf(0) + run), { x: -way.y, y: way.x }, side);
      put(CABIN, { at, height, angle, colour: car % 3 ? CORAL : GOLD });
    }
  };
}
