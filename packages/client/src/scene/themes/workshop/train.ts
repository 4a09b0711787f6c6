import { distance, type Vec } from "@oneball/shared/motion/exact";
import { blend, INK, WHITE } from "../../colours.ts";
import { OWN, type Pieces } from "../../paint/lit-material.ts";
import { globe, type Rim } from "../../paint/mesh-builder.ts";
import { createModeller, drum, type Modeller } from "../../paint/solids.ts";
import { type Actor, between, ORIGIN, towards } from "../../play/frame-context.ts";
import type { Site } from "../../scenery/look.ts";
import { footprintOf } from "../../scenery/pedestals.ts";
import { furthest } from "../../scenery/plots.ts";
import { BEECH, BLUE, BRASS, GREEN, RED, YELLOW } from "./toys.ts";

/** Centimetres from the hole to the track, between the track's points, and between wagons. */
const [OFFSET, STEP, COUPLING] = [21, 6, 19];
/** Centimetres a second. */
const SPEED = 22;

/** Evenly spaced points on a loop that is drawn tight round the hole, and then eased outwards. */
export function trackOf({ hole }: Site): Vec[] {
  const footprint = footprintOf(hole);
  const corners = Array.from({ length: 73 }, (_, corner) => {
    const way = { x: Math.cos((corner * Math.PI) / 36), y: Math.sin((corner * Math.PI) / 36) };
    return towards(furthest(footprint, way), way, OFFSET);
  });
  const spans = corners.slice(1).map((corner, index) => distance(corner, corners[index] as Vec));
  const long = spans.reduce((sum, span) => sum + span);
  const step = long / Math.round(long / STEP);
  const track: Vec[] = [];
  let along = step / 2;
  for (const [index, span] of spans.entries()) {
    for (; along < span; along += step)
      track.push(between(corners[index] as Vec, corners[index + 1] as Vec, along / span));
    along -= span;
  }
  return track;
}

function pointOn(track: Vec[], centimetres: number): Vec {
  const steps = centimetres / STEP + 10 * track.length;
  const at = (index: number): Vec => track[Math.floor(index) % track.length] as Vec;
  return between(at(steps), at(steps + 1), steps % 1);
}

function headingOn(track: Vec[], centimetres: number): number {
  const [behind, ahead] = [pointOn(track, centimetres - 6), pointOn(track, centimetres + 6)];
  return Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
}

/** Beech, with two grooves. */
function layTrack({ solids, terrain }: Site, track: Vec[]): void {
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
  const stations = [...track, track[0] as Vec].map((at, index) => {
    const angle = headingOn(track, index * STEP);
    return { ...at, outX: Math.sin(angle), outY: -Math.cos(angle), floor: terrain.lawn };
  });
  solids.sweep([...side, ...side.toReversed().map(([out, ...rest]): Rim => [-out, ...rest])], stations);
}

function chassis({ box, lathe }: Modeller): void {
  box(0, 0, 19, 1.5, 2.4, 3.2, INK);
  box(0, 0, 16, 8, 2, 4, OWN);
  for (const x of [-4.8, 4.8])
    for (const y of [-3.4, 3.4])
      lathe(
        globe(2.2, 2.2, () => INK, 4),
        x,
        y,
        8,
      );
}

export function createTrain(pieces: Pieces): (site: Site, track: Vec[]) => Actor {
  const engine = pieces.define((builder) => {
    const model = createModeller(builder, ORIGIN, 0);
    const { box, lathe, rod } = model;
    chassis(model);
    rod([-2, 0, 6.6], [7.4, 0, 6.6], 3.5, GREEN);
    for (const x of [1, 6.6]) rod([x, 0, 6.6], [x + 0.9, 0, 6.6], 3.7, BRASS);
    lathe(
      globe(3.1, 6.6, () => INK),
      6.4,
      0,
    );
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
  });
  const key = pieces.define((builder) => {
    const { lathe } = createModeller(builder, ORIGIN, 0);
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
  });
  const wagon = pieces.define((builder) => {
    const model = createModeller(builder, ORIGIN, 0);
    chassis(model);
    model.box(0, 0, 15, 7.6, 4, 7, OWN);
    model.box(-3.4, 0, 5.6, 5.6, 7, 11.5, BEECH);
    model.box(-3.4, 0, 5.8, 1.2, 7, 11.7, RED);
    model.box(-3.4, 0, 1.2, 5.8, 7, 11.7, RED);
    model.lathe(drum(2.8, 7, 10, 0xf07ab0, WHITE), 3.6, 0);
  });

  return (site, track) => {
    layTrack(site, track);
    const height = site.terrain.lawn + 1;
    // A long track has a second train, so that one is nearly always in sight.
    const starts = track.length > 160 ? [0.6, 0.1] : [0.6];
    return ({ time, over }) => {
      for (const start of starts) {
        const front = start * track.length * STEP + time * SPEED;
        for (const [index, colour] of [RED, YELLOW, BLUE, GREEN].entries()) {
          const along = front - index * COUPLING;
          (index ? wagon : engine)({
            at: pointOn(track, along),
            height,
            angle: headingOn(track, along),
            colour,
          });
        }
        key({ at: pointOn(track, front - 4.8), height: height + 13, angle: time * 2.5, colour: BRASS });
        for (const puff of [0, 1, 2, 3]) {
          const age = (time * 0.8 + puff / 4) % 1;
          over.spark(
            pointOn(track, front + 4.6 - age * 24),
            height + 15 + 7 * age,
            1.2 + 2 * age,
            WHITE,
            0.55 * (1 - age),
            1.5,
          );
        }
      }
    };
  };
}
