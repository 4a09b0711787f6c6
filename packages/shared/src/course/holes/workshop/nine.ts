import { DOMINOES } from "./dominoes.ts";
import { FOLDING_RULE } from "./folding-rule.ts";
import { JACK_IN_THE_BOX } from "./jack-in-the-box.ts";
import { JIGSAW } from "./jigsaw.ts";
import { ROBOT } from "./robot.ts";
import { STEAM_ENGINE } from "./steam-engine.ts";
import { TOY_FORT } from "./toy-fort.ts";
import { XYLOPHONE } from "./xylophone.ts";
import { YO_YO } from "./yo-yo.ts";

export const WORKSHOP = [
  JIGSAW,
  YO_YO,
  XYLOPHONE,
  ROBOT,
  FOLDING_RULE,
  DOMINOES,
  STEAM_ENGINE,
  TOY_FORT,
  JACK_IN_THE_BOX,
];
