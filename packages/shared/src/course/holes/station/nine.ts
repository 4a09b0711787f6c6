import { ALIEN } from "./alien.ts";
import { COMET } from "./comet.ts";
import { DIPPER } from "./dipper.ts";
import { MOONSHOT } from "./moonshot.ts";
import { MOTHERSHIP } from "./mothership.ts";
import { RAY_GUN } from "./ray-gun.ts";
import { RINGED_PLANET } from "./ringed-planet.ts";
import { SATELLITE } from "./satellite.ts";
import { SAUCER } from "./saucer.ts";

export const STATION = [
  COMET,
  SAUCER,
  RINGED_PLANET,
  SATELLITE,
  MOONSHOT,
  ALIEN,
  DIPPER,
  RAY_GUN,
  MOTHERSHIP,
];
