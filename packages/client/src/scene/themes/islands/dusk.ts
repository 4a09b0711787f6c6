import { islandLook } from "./look.ts";

export const DUSK = islandLook({
  tints: {
    sunlight: 0x8c6478,
    skylight: 0x626cb0,
    lamplight: 0xffb45e,
    turf: 0x58dc94,
    lawn: 0x348c80,
    sand: 0xf0dcae,
    shallows: 0x4478c8,
    deep: 0x221f68,
    horizon: 0xffa888,
    zenith: 0x35287a,
  },
  sun: [-0.72, 0.6, -0.34],
  night: 1,
  rail: 0xffe6b4,
  plinth: 0x7a4a68,
  cliff: 0x8c7098,
  rock: 0x9a98c0,
  leaves: [0x3fae90, 0xf07aa8, 0x4a9ab0, 0xb478e0, 0xf0a050],
  petals: [0x9ff0ff, 0xffd98a, 0xff9fd8],
});
