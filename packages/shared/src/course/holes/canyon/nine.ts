import { ARROW } from "./arrow.ts";
import { DYNAMITE } from "./dynamite.ts";
import { HAT } from "./hat.ts";
import { MAIL_TRAIN } from "./mail-train.ts";
import { MINE_CART } from "./mine-cart.ts";
import { RATTLESNAKE } from "./rattlesnake.ts";
import { SAGUARO } from "./saguaro.ts";
import { THUNDERBIRD } from "./thunderbird.ts";
import { VILLAGE } from "./village.ts";

export const CANYON = [
  ARROW,
  RATTLESNAKE,
  HAT,
  SAGUARO,
  VILLAGE,
  MAIL_TRAIN,
  MINE_CART,
  DYNAMITE,
  THUNDERBIRD,
];
