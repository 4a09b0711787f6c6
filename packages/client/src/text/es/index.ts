import common from "./common.ts";
import hud from "./hud.ts";
import islands from "./islands.ts";
import menus from "./menus.ts";

export default {
  game: {
    ...common,
    ...hud,
    ...menus,
    islands,
  },
  onDemand: {
    holes: () => import("./holes.ts"),
    editor: () => import("./editor/index.ts"),
    replay: () => import("./replay.ts"),
    reactions: () => import("./reactions.ts"),
    ending: () => import("./ending.ts"),
    daily: () => import("./daily.ts"),
    progress: () => import("./progress.ts"),
    challenge: () => import("./challenge.ts"),
    records: () => import("./records.ts"),
    ghost: () => import("./ghost.ts"),
    picker: () => import("./picker.ts"),
    tournament: () => import("./tournament.ts"),
    fileErrors: () => import("./file-errors.ts"),
  },
};
