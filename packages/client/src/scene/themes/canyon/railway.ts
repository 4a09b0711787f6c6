import type { Vec } from "@oneball/shared/motion/exact";
import { blend, CORAL, GOLD, WHITE } from "../../colours.ts";
import { beam, cornersOf, sheet, stationsBetween } from "../../paint/beam.ts";
import { OWN, type Pieces } from "../../paint/lit-material.ts";
import { globe, type MeshBuilder, type Rim } from "../../paint/mesh-builder.ts";
import type { FrameContext } from "../../play/frame-context.ts";
import { type Circuit, placeOn } from "../../scenery/circuit.ts";
import { sample } from "../../scenery/coast.ts";
import type { Site } from "../../scenery/look.ts";
import { TIMBER } from "./props.ts";
import { DEPTH, HAZE } from "./rock.ts";

const IRON = 0x3a3440;
/** From the middle of the track to each rail. */
const GAUGE = 3;
const RAIL_TOP = 1.3;
const CART_COLOURS = [0x1fa89c, CORAL, 0x4a78c8, 0x1fa89c, CORAL];
const CART_GAP = 14;
/** Centimetres a second. */
const SPEED = 34;

function trestle({ solids, terrain }: Site, from: Vec, to: Vec): void {
  const [left, , , right] = cornersOf(from, to, GAUGE + 1.4) as [Vec, Vec, Vec, Vec];
  const post: Rim[] = [
    [1.3, -DEPTH, blend(TIMBER, HAZE, 0.7)],
    [0.9, 0, TIMBER],
  ];
  for (const foot of [left, right]) solids.lathe(post, foot, terrain.lawn, 4);
  for (const down of [14, 34, 54]) {
    const top = terrain.lawn - down;
    beam(solids, [left, right], 0.6, [top - 1.6, top], blend(TIMBER, HAZE, down / 100));
  }
}

/** Sleepers and rails, on a trestle wherever the track leaves the mesa. */
export function layTrack(site: Site, { points }: Circuit): void {
  const { solids, terrain, coast } = site;
  const rail = (out: number): Rim[] => [
    [out + 0.5, 0, IRON],
    [out + 0.3, RAIL_TOP, 0x9a94a0],
    [out - 0.3, RAIL_TOP, 0x9a94a0],
    [out - 0.5, 0, IRON],
  ];
  const stations = [...points, ...points.slice(0, 1)].map((at, index) => {
    const next = points[(index + 1) % points.length] as Vec;
    const [station] = stationsBetween(at, next, terrain.lawn);
    if (index === points.length) return station;
    const end = { x: at.x - station.outY * 2.4, y: at.y + station.outX * 2.4 };
    sheet(solids, cornersOf(at, end, GAUGE + 2.2), terrain.lawn + 0.5, TIMBER);
    if (index % 3 === 0 && sample(coast, coast.offshore, at.x, at.y) > 2) trestle(site, at, next);
    return station;
  });
  for (const out of [GAUGE, -GAUGE]) solids.sweep(rail(out), stations);
}

function along(from: number, to: number): [Vec, Vec] {
  return [
    { x: from, y: 0 },
    { x: to, y: 0 },
  ];
}

function buildEngine(builder: MeshBuilder): void {
  beam(builder, along(-8, 9), 4, [0, 2.4], IRON);
  beam(builder, along(9, 11), 3, [0, 1.6], CORAL);
  beam(builder, along(-2, 8), 2.6, [2.4, 6.4], OWN);
  beam(builder, along(2, 3), 2.8, [2.4, 6.6], GOLD);
  beam(builder, along(-8, -2), 3.6, [2.4, 9.5], CORAL);
  beam(builder, along(-6.6, -3.4), 3.7, [6, 8.4], 0xffe9a8, 0.8);
  beam(builder, along(-9, -1), 4.3, [9.5, 10.4], IRON);
  const chimney: Rim[] = [
    [1.1, 6, IRON],
    [1.1, 9, IRON],
    [2.3, 11.5, GOLD],
    [0, 11, IRON],
  ];
  builder.lathe(chimney, { x: 5.6, y: 0 }, 0, 8);
}

function buildCart(builder: MeshBuilder): void {
  beam(builder, along(-7, 7), 0.6, [1, 1.8], IRON);
  for (const x of [-3, 3]) beam(builder, along(x - 1.2, x + 1.2), 3.7, [0, 2], IRON);
  beam(builder, along(-5.4, 5.4), 3.8, [1.8, 6], OWN);
  for (const [index, x] of [-2.8, 0, 2.8].entries()) {
    const nugget = globe(2.4, 6, (share) => blend(0xc98a1c, 0xffe680, share), 3, 0.4);
    builder.lathe(nugget, { x, y: index % 2 ? 0.8 : -0.6 }, 0, 5);
  }
}

/** A train of gold that steams round the hole. */
export function createTrain(pieces: Pieces): (frame: FrameContext, track: Circuit) => void {
  const [engine, cart] = [pieces.define(buildEngine), pieces.define(buildCart)];
  return ({ terrain, over, time }, track) => {
    const height = terrain.lawn + RAIL_TOP;
    const along = track.points.length * track.step * 0.72 + time * SPEED;
    engine({ ...placeOn(track, along, 14), height, colour: 0x24504c, glow: 0.1 });
    for (const [index, colour] of CART_COLOURS.entries())
      cart({ ...placeOn(track, along - 2 - CART_GAP * (index + 1), 9), height, colour, glow: 0.1 });
    for (let puff = 0; puff < 5; puff++) {
      const age = (time * 0.7 + puff / 5) % 1;
      const { at } = placeOn(track, along + 5.6 - age * SPEED, 1);
      over.spark(at, height + 13 + 9 * age, 1.6 + 3 * age, WHITE, 0.6 * (1 - age), 1);
    }
  };
}
