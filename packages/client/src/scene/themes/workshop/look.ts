import type { Look } from "../../scenery/look.ts";
import { buildBench, strewToys } from "./bench.ts";
import { BENCH, MAT, ROOM } from "./shaders.ts";
import { BEECH, RED } from "./toys.ts";
import { buildTrain, trackOf } from "./train.ts";

/** A toymaker's bench in the evening, with a wind-up train running round the hole. */
export const WORKSHOP: Look = {
  palette: {
    tints: {
      sunlight: 0xc4ae88,
      skylight: 0xaaa4b0,
      lamplight: 0xc8a468,
      turf: 0x4660b8,
      lawn: 0xc98d54,
      sand: 0xf4dca8,
      shallows: 0x5a3a3c,
      deep: 0x38262e,
      horizon: 0x3f7068,
      zenith: 0x1c2258,
    },
    sun: [-0.5, 0.74, -0.4],
    night: 1,
    rail: BEECH,
    plinth: RED,
  },
  turf: MAT,
  lawn: BENCH,
  backdrop: ROOM,
  surround(site) {
    buildBench(site);
    if (site.plan) return {};
    const track = trackOf(site);
    return { lamps: strewToys(site, track.points), actors: [buildTrain(site, track)] };
  },
};
