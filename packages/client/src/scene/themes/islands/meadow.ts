import { islandLook } from "./look.ts";

export const MEADOW = islandLook({
  tints: {
    sunlight: 0xd2c09c,
    skylight: 0xb0bcd2,
    lamplight: 0x000000,
    turf: 0x74c84e,
    lawn: 0x3c9a55,
    sand: 0xf9e3a8,
    shallows: 0x62e6d8,
    deep: 0x159fd0,
    horizon: 0xd9f6ff,
    zenith: 0x58b8f5,
  },
  sun: [-0.58, 0.76, -0.3],
  night: 0,
  rail: 0xfff4dc,
  plinth: 0xe0875a,
  cliff: 0xc99562,
  rock: 0xb4b8c0,
  leaves: [0x4fb548, 0x7ccb3f, 0x2f9c58, 0xffb3c9, 0x9ad13f],
  petals: [0xffffff, 0xffd23f, 0xff7a8a, 0xffffff],
});
