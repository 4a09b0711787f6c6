import { AVALANCHE } from "./avalanche.ts";
import { CABLE_CAR } from "./cable-car.ts";
import { FIR_TREE } from "./fir-tree.ts";
import { MITTEN } from "./mitten.ts";
import { PENGUIN } from "./penguin.ts";
import { POST_HORN } from "./post-horn.ts";
import { SCARF } from "./scarf.ts";
import { SKI_JUMP } from "./ski-jump.ts";
import { SNOWFLAKE } from "./snowflake.ts";

export const ALPINE = [
  MITTEN,
  SCARF,
  SNOWFLAKE,
  SKI_JUMP,
  FIR_TREE,
  PENGUIN,
  CABLE_CAR,
  POST_HORN,
  AVALANCHE,
];
