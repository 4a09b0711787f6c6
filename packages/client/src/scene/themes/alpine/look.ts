import type { Look } from "../../scenery/look.ts";
import { buildCableCar } from "./cable-car.ts";
import { raiseMountain } from "./mountain.ts";
import { SNOW_WHITE } from "./props.ts";
import { PISTE, SKY, SNOW } from "./shaders.ts";
import { buildVillage } from "./village.ts";

const LOG = 0xa85a30;

/** A piste high on a mountain, above the clouds, early on a clear day. */
export const ALPINE: Look = {
  palette: {
    tints: {
      sunlight: 0xc8ac84,
      skylight: 0xa6b8e4,
      lamplight: 0x000000,
      turf: 0x25ac98,
      lawn: SNOW_WHITE,
      sand: 0xf0d4a4,
      shallows: 0xfff0ea,
      deep: 0x8fa4e6,
      horizon: 0xffe4dc,
      zenith: 0x4f8ee8,
    },
    sun: [-0.68, 0.66, -0.22],
    night: 0,
    rail: SNOW_WHITE,
    plinth: 0x7c7f9e,
  },
  turf: PISTE,
  lawn: SNOW,
  backdrop: SKY,
  railSide: (radius, height) => [
    [radius, -0.8, LOG],
    [radius, height - 0.9, LOG],
    [radius - 0.45, height - 0.2, LOG, 0.1],
    [radius - 0.45, height - 0.2, SNOW_WHITE, 0.2],
    [radius - 0.9, height, SNOW_WHITE, 0.2],
  ],
  surround(site) {
    const mountain = raiseMountain(site);
    if (site.plan) return {};
    return { actors: [buildVillage(site, mountain), buildCableCar(site, mountain)] };
  },
};
