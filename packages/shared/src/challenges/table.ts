import type { BUILT_IN_TEXT } from "../course/holes/all-text.ts";
import type { Challenge } from "./goals.ts";

/** The id of its hole. Browsers keep their progress under it. */
export type ChallengeId = Exclude<keyof typeof BUILT_IN_TEXT, "practice" | "warmUp">;

/** Nine by nine. They are kept apart from the holes, where they would change the courses' ids. */
// biome-ignore format: one to a line
export const CHALLENGES: Record<ChallengeId, Challenge> = {
  goldfish: { goal: "ace" },
  horseshoe: { goal: "noBounce", coins: [[24, -28]] },
  seashell: { goal: "ring", ring: [50, -58] },
  key: { goal: "coins", coins: [[40, 0], [74, 14]] },
  clover: { goal: "ace" },
  boomerang: { goal: "waterSave", coins: [[32, 4]] },
  butterfly: { goal: "noBounce", coins: [[42, -26]] },
  rabbit: { goal: "coins", coins: [[44, -52]] },
  boot: { goal: "ring", ring: [60, 32] },

  snail: { goal: "ace" },
  pinball: { goal: "coins", coins: [[-44, -66]] },
  snowman: { goal: "ace" },
  crescent: { goal: "noBounce", coins: [[60, 8]] },
  heart: { goal: "ring", ring: [38, 28] },
  bat: { goal: "coins", coins: [[-20, -14], [44, -40]] },
  lightning: { goal: "edgeSave", coins: [[24, 4]] },
  rocket: { goal: "platesOnly", coins: [[30, 0]] },
  star: { goal: "coins", coins: [[40, -12]] },

  mitten: { goal: "noBounce", coins: [[0, -74]] },
  scarf: { goal: "ring", ring: [-120, -88] },
  snowflake: { goal: "coins", coins: [[44, 66]] },
  skiJump: { goal: "waterSave", coins: [[40, 0]] },
  firTree: { goal: "platesOnly", coins: [[-52, -56]] },
  penguin: { goal: "platesOnly", coins: [[-8, -144]] },
  cableCar: { goal: "ring", ring: [4, -116] },
  postHorn: { goal: "coins", coins: [[0, -60], [-90, -60]] },
  avalanche: { goal: "coinAndRing", coins: [[-80, 96]], ring: [-40, 104] },

  jigsaw: { goal: "coins", coins: [[70, -46]] },
  yoYo: { goal: "coins", coins: [[28, 56]] },
  xylophone: { goal: "ring", ring: [-134, -72] },
  robot: { goal: "platesOnly", coins: [[4, -64]] },
  foldingRule: { goal: "noBounce", coins: [[-124, -48]] },
  dominoes: { goal: "coinAndRing", coins: [[8, 40]], ring: [-4, 110] },
  steamEngine: { goal: "ring", ring: [0, 44] },
  toyFort: { goal: "platesOnly", coins: [[-62, -92]] },
  jackInTheBox: { goal: "coins", coins: [[0, 108], [56, 76]] },

  arrow: { goal: "edgeSave", coins: [[30, 0]] },
  rattlesnake: { goal: "ring", ring: [-66, -2] },
  hat: { goal: "platesOnly", coins: [[0, -156]] },
  saguaro: { goal: "ring", ring: [98, -36] },
  village: { goal: "noBounce", coins: [[34, -34]] },
  mailTrain: { goal: "platesOnly", coins: [[-40, -6]] },
  mineCart: { goal: "ring", ring: [82, -78] },
  dynamite: { goal: "coins", coins: [[-60, -112], [-140, -102]] },
  thunderbird: { goal: "coins", coins: [[-112, 2]] },

  comet: { goal: "ring", ring: [112, -4] },
  saucer: { goal: "platesOnly", coins: [[20, -50]] },
  ringedPlanet: { goal: "coinAndRing", coins: [[-130, 44]], ring: [-48, 60] },
  satellite: { goal: "ring", ring: [-84, 34] },
  moonshot: { goal: "noBounce", coins: [[-94, -70]] },
  alien: { goal: "ring", ring: [32, -36] },
  dipper: { goal: "coins", coins: [[62, 40]] },
  rayGun: { goal: "noBounce", coins: [[-82, -20]] },
  mothership: { goal: "platesOnly", coins: [[110, -82]] },
};

export const CHALLENGE_IDS = Object.keys(CHALLENGES) as ChallengeId[];
