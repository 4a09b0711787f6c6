import type { Vec } from "@oneball/shared/motion/exact";
import { blend, CORAL, GOLD, WHITE } from "../../colours.ts";
import { OWN, type Piece } from "../../paint/lit-material.ts";
import { globe, type Rim, stationsBetween } from "../../paint/mesh-builder.ts";
import { createModeller, type Modeller } from "../../paint/solids.ts";
import type { FrameContext } from "../../play/frame-context.ts";
import { type Circuit, placeOn } from "../../scenery/circuit.ts";
import { sample } from "../../scenery/coast.ts";
import type { Site } from "../../scenery/look.ts";
import { TIMBER } from "./props.ts";
import { DEPTH, HAZE } from "./rock.ts";

const IRON = 0x3a3440;
const STEEL = 0x9a94a0;
/** From the middle of the track to each rail. */
const GAUGE = 3;
const RAIL_TOP = 1.3;
const CART_COLOURS = [0x1fa89c, CORAL, 0x4a78c8, 0x1fa89c, CORAL];
const CART_GAP = 14;
/** Centimetres a second. */
const SPEED = 34;

function buildTrestle(model: Modeller): void {
  const post: Rim[] = [
    [1.3, -DEPTH, blend(TIMBER, HAZE, 0.7)],
    [0.9, 0, TIMBER],
  ];
  for (const side of [-4.4, 4.4]) model.lathe(post, 0, side, 4);
  for (const down of [14, 34, 54])
    model.box(0, 0, 1.2, 8.8, -down - 1.6, -down, blend(TIMBER, HAZE, down / 100));
}

/** Sleepers and rails, on a trestle wherever the track leaves the mesa. */
export function layTrack({ solids, terrain, coast }: Site, { points }: Circuit): void {
  const stations = points.map(
    (at, index) => stationsBetween(at, points[(index + 1) % points.length] as Vec, terrain.lawn)[0],
  );
  for (const [index, at] of stations.entries()) {
    const model = createModeller(solids, at, terrain.lawn, Math.atan2(at.outX, -at.outY));
    model.box(0, 0, 2.4, 10.4, 0.5, 0.5, TIMBER);
    if (index % 3 === 0 && sample(coast, coast.offshore, at.x, at.y) > 2) buildTrestle(model);
  }
  for (const out of [GAUGE, -GAUGE]) {
    const rail: Rim[] = [
      [out + 0.5, 0, IRON],
      [out + 0.3, RAIL_TOP, STEEL],
      [out - 0.3, RAIL_TOP, STEEL],
      [out - 0.5, 0, IRON],
    ];
    solids.sweep(rail, [...stations, ...stations.slice(0, 1)]);
  }
}

const ENGINE: Piece = (builder) => {
  const { box, rod, lathe } = createModeller(builder);
  box(0.5, 0, 17, 8, 0, 2.4, IRON);
  box(10, 0, 2, 6, 0, 1.6, CORAL);
  rod([-2, 0, 4.2], [8, 0, 4.2], 3, OWN);
  box(8, 0, 0.8, 5, 2.4, 6.6, GOLD);
  box(-5, 0, 6, 7.2, 2.4, 9.5, CORAL);
  box(-5, 0, 3.2, 7.4, 6, 8.4, 0xffe9a8, 0.8);
  box(-5, 0, 8, 8.6, 9.5, 10.4, IRON);
  const chimney: Rim[] = [
    [1.1, 6, IRON],
    [1.1, 9, IRON],
    [2.3, 11.5, GOLD],
    [0, 11, IRON],
  ];
  lathe(chimney, 5.6);
};

const CART: Piece = (builder) => {
  const { box, lathe } = createModeller(builder);
  box(0, 0, 14, 1.2, 1, 1.8, IRON);
  for (const x of [-3, 3]) box(x, 0, 2.4, 7.4, 0, 2, IRON);
  box(0, 0, 10.8, 7.6, 1.8, 6, OWN);
  const nugget = globe(2.4, 6, (share) => blend(0xc98a1c, 0xffe680, share), 3, 0.4);
  for (const x of [-2.8, 0, 2.8]) lathe(nugget, x, x ? -0.6 : 0.8, 5);
};

/** A train of gold that steams round the hole. */
export function drawTrain({ terrain, over, time, put }: FrameContext, track: Circuit): void {
  const height = terrain.lawn + RAIL_TOP;
  const along = track.points.length * track.step * 0.72 + time * SPEED;
  put(ENGINE, { ...placeOn(track, along, 14), height, colour: 0x24504c, glow: 0.1 });
  for (const [index, colour] of CART_COLOURS.entries())
    put(CART, { ...placeOn(track, along - 2 - CART_GAP * (index + 1), 9), height, colour, glow: 0.1 });
  for (let puff = 0; puff < 5; puff++) {
    const age = (time * 0.7 + puff / 5) % 1;
    const { at } = placeOn(track, along + 5.6 - age * SPEED, 1);
    over.spark(at, height + 13 + 9 * age, 1.6 + 3 * age, WHITE, 0.6 * (1 - age), 1);
  }
}
