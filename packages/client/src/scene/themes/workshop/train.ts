import { blend, INK, WHITE } from "../../colours.ts";
import { footprintOf } from "../../footprint.ts";
import { OWN, type Piece } from "../../paint/lit-material.ts";
import { globe, type Rim } from "../../paint/mesh-builder.ts";
import { createModeller, drum, type Modeller } from "../../paint/solids.ts";
import type { Actor } from "../../play/frame-context.ts";
import { type Circuit, circuitRound, placeOn } from "../../scenery/circuit.ts";
import type { Site } from "../../scenery/look.ts";
import { bothSides } from "../../scenery/rails.ts";
import { BEECH, BLUE, BRASS, GREEN, RED, YELLOW } from "./toys.ts";

/** Centimetres from the hole to the track, between the track's points, and between wagons. */
const [OFFSET, STEP, COUPLING] = [21, 6, 19];
/** Centimetres a second. */
const SPEED = 22;

export function trackOf({ hole }: Site): Circuit {
  return circuitRound(footprintOf(hole), OFFSET, STEP);
}

/** Beech, with two grooves. */
function layTrack({ solids, terrain }: Site, track: Circuit): void {
  const groove = blend(BEECH, 0x8a5a30, 0.65);
  const side: Rim[] = [
    [5.5, 0, BEECH],
    [5.5, 1.2, BEECH],
    [5.5, 1.2, BEECH],
    [4, 1.2, BEECH],
    [4, 1.1, groove],
    [2.4, 1.1, groove],
    [2.4, 1.2, BEECH],
  ];
  const stations = Array.from({ length: track.points.length + 1 }, (_, index) => {
    const { at, angle } = placeOn(track, index * track.step, 1);
    return { ...at, outX: Math.sin(angle), outY: -Math.cos(angle), floor: terrain.lawn };
  });
  solids.sweep(bothSides(side), stations);
}

function chassis({ box, lathe }: Modeller): void {
  box(0, 0, 19, 1.5, 2.4, 3.2, INK);
  box(0, 0, 16, 8, 2, 4, OWN);
  for (const x of [-4.8, 4.8]) for (const y of [-3.4, 3.4]) lathe(globe(2.2, 2.2, INK, 4), x, y, 8);
}

const ENGINE: Piece = (builder) => {
  const model = createModeller(builder);
  const { box, lathe, rod } = model;
  chassis(model);
  rod([-2, 0, 6.6], [7.4, 0, 6.6], 3.5, GREEN);
  for (const x of [1, 6.6]) rod([x, 0, 6.6], [x + 0.9, 0, 6.6], 3.7, BRASS);
  lathe(globe(3.1, 6.6, INK), 6.4, 0);
  box(-4.8, 0, 6, 7.6, 4, 12, OWN);
  box(-4.8, 0, 3.4, 7.8, 8, 11, YELLOW, 0.8);
  box(-4.8, 0, 7.6, 9, 12, 13, INK);
  lathe(
    [
      [1.1, 9, INK],
      [1.2, 12, INK],
      [2.2, 14, BRASS],
      [1.4, 14, INK],
      [0, 13, INK],
    ],
    4.6,
    0,
  );
};

const KEY: Piece = (builder) => {
  const { lathe } = createModeller(builder);
  lathe(drum(0.7, 0, 4, BRASS));
  for (const x of [-2.6, 2.6])
    lathe(
      [
        [2.4, 3, BRASS],
        [2.4, 4, BRASS],
        [1, 4, BRASS],
        [1, 3, BRASS],
      ],
      x,
      0,
    );
};

const WAGON: Piece = (builder) => {
  const model = createModeller(builder);
  chassis(model);
  model.box(0, 0, 15, 7.6, 4, 7, OWN);
  model.box(-3.4, 0, 5.6, 5.6, 7, 11.5, BEECH);
  model.box(-3.4, 0, 5.8, 1.2, 7, 11.7, RED);
  model.box(-3.4, 0, 1.2, 5.8, 7, 11.7, RED);
  model.lathe(drum(2.8, 7, 10, 0xf07ab0, WHITE), 3.6, 0);
};

export function buildTrain(site: Site, track: Circuit): Actor {
  layTrack(site, track);
  const height = site.terrain.lawn + 1;
  // A long track has a second train, so that one is nearly always in sight.
  const starts = track.points.length > 160 ? [0.6, 0.1] : [0.6];
  return ({ time, over, put }) => {
    for (const start of starts) {
      const front = start * track.points.length * track.step + time * SPEED;
      for (const [index, colour] of [RED, YELLOW, BLUE, GREEN].entries()) {
        const along = front - index * COUPLING;
        put(index ? WAGON : ENGINE, { ...placeOn(track, along, 12), height, colour });
      }
      put(KEY, {
        at: placeOn(track, front - 4.8, 1).at,
        height: height + 13,
        angle: time * 2.5,
        colour: BRASS,
      });
      for (const puff of [0, 1, 2, 3]) {
        const age = (time * 0.8 + puff / 4) % 1;
        over.spark(
          placeOn(track, front + 4.6 - age * 24, 1).at,
          height + 15 + 7 * age,
          1.2 + 2 * age,
          WHITE,
          0.55 * (1 - age),
          1.5,
        );
      }
    }
  };
}
