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
    later: () => import("./later.ts"),
    holes: () => import("./holes.ts"),
    editor: () => import("./editor/index.ts"),
    fileErrors: () => import("./file-errors.ts"),
  },
};
