import card from "./card.ts";
import common from "./common.ts";
import connection from "./connection.ts";
import controls from "./controls.ts";
import front from "./front.ts";
import hud from "./hud.ts";
import islands from "./islands.ts";
import lessons from "./lessons.ts";
import menus from "./menus.ts";
import modes from "./modes.ts";
import news from "./news.ts";
import panels from "./panels.ts";
import party from "./party.ts";
import verdicts from "./verdicts.ts";

export default {
  game: {
    ...card,
    ...common,
    ...connection,
    ...controls,
    ...front,
    ...hud,
    ...lessons,
    ...menus,
    ...modes,
    ...news,
    ...panels,
    ...party,
    ...verdicts,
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
