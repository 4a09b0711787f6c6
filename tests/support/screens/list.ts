// Every screen. To add one, add an entry: its name, and how to get there from anywhere.
import { writeProgress } from "@oneball/client/progress/file";
import { text as en } from "@oneball/client/text/text";
import type { Hole } from "@oneball/shared/course/format";
import { HOLE_TEXT } from "@oneball/shared/course/holes/text";
import { linkTo } from "@oneball/shared/course/link";
import { proveDaily } from "@oneball/shared/daily/daily";
import { utcDate } from "@oneball/shared/daily/date";
import type { Highlights } from "@oneball/shared/ending/clip";
import { holeOf, NOBODY, SEATS } from "@oneball/shared/match/world";
import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import type { ChallengeResult } from "@oneball/shared/protocol/challenge";
import { finish } from "@oneball/shared/tasks/run";
import { expect } from "vitest";
import { fixture, sampleFile, sampleWith } from "../courses.ts";
import { inGame } from "../play.ts";
import { fullProgress } from "../progress.ts";
import { clip, round } from "./ending.ts";
import type { Demands } from "./legibility.ts";
import { FULL_TABLES, result, serveRecords } from "./records.ts";
import { EIGHTEEN, gathering, LONG_HINT, LONG_TITLE, NAMES, onScreen, type State, state } from "./states.ts";
import { showTournament, TEAM_LISTS, TWO_TEAMS } from "./tournament.ts";
import type { Visitor } from "./visitor.ts";

export interface Screen extends Partial<Demands> {
  show(visitor: Visitor): Promise<unknown>;
  /** Toasts come and go at any time, so they are hidden unless a screen is about them. */
  toasts?: boolean;
}

const sample = sampleFile();
const replay = JSON.parse(fixture("replay-v1.json"));
/** What people typed, on any of the screens. */
export const TYPED = [
  LONG_HINT,
  LONG_TITLE,
  ...TEAM_LISTS,
  ...NAMES,
  "Ada",
  sample.title,
  ...sample.holes.flatMap(({ name, hint }) => [name, hint ?? name]),
  replay.course.holes[replay.hole].name,
  ...replay.track.pucks.map(({ name }) => name).filter((name) => !/^(Player|Bot) \d+$/.test(name)),
];

const WHOLE_DIALOG = { inView: [".dialog-body"] };

const DAY = "2027-01-02";
const daily = { course: finish(proveDaily(DAY)).course, people: { daily: DAY } };
const wordy = {
  ...EIGHTEEN,
  title: LONG_TITLE,
  holes: [{ ...EIGHTEEN.holes[0], name: LONG_TITLE, hint: LONG_HINT }],
};
const wordyReplay = JSON.stringify({
  ...replay,
  course: { ...replay.course, holes: replay.course.holes.map((hole) => ({ ...hole, name: LONG_TITLE })) },
  track: { ...replay.track, pucks: replay.track.pucks.map((puck) => ({ ...puck, name: NAMES[1] })) },
});
const holeWith = (has: (hole: Hole) => unknown) => EIGHTEEN.holes.findLastIndex(has);

/** The built-in hole whose name or hint is longest in the visitor's language. */
function longest({ holes }: Visitor, field: "name" | "hint") {
  const idOf = ({ name }) => Object.keys(HOLE_TEXT).find((id) => HOLE_TEXT[id].name === name);
  const lengths = EIGHTEEN.holes.map((hole) => holes[idOf(hole)][field].length);
  return lengths.indexOf(Math.max(...lengths));
}

/** A state of the game, and then any steps into its menus. */
function game(shown: State, then?: (visitor: Visitor) => Promise<unknown>, more?: Partial<Screen>): Screen {
  return {
    ...more,
    async show(visitor) {
      await visitor.play(state(shown));
      if (shown.phase === "finished") await visitor.see("dialog");
      await then?.(visitor);
    },
  };
}

/** The HUD, which must leave the ball and the cup in view. */
function hud(shown: State, then?: (visitor: Visitor) => Promise<unknown>, more?: Partial<Screen>): Screen {
  const { world } = state(shown);
  const [x, y] = holeOf(world).cup;
  return game(shown, then, { ground: { "the ball": world.ball, "the cup": { x, y } }, ...more });
}

function challenge(result: ChallengeResult, shown: State, id: string): Screen {
  return hud({ team: 1, ...shown, people: { challenge: { id, result, coins: 0 } } }, ({ see }) =>
    see(".challenge"),
  );
}

/** The end of a hole or a round. Its clips begin and end with the frames that are drawn. */
function ending(shown: State, highlights: Highlights, ready: string, inView: string[]): Screen {
  return {
    inView,
    async show({ play, page, drawFrame }) {
      await play({ ...state(shown), highlights });
      await expect.poll(() => drawFrame().then(() => page.locator(ready).count())).toBe(1);
    },
  };
}
const CLIP = [".clip-caption", ".clip-hole", ".clip-skip"];

/** A page by its address, once it shows what the selector names. */
function page(
  query: string | Promise<string>,
  ready: string,
  then?: (visitor: Visitor) => Promise<unknown>,
  more?: Partial<Screen>,
): Screen {
  return {
    ...more,
    async show(visitor) {
      await visitor.open(await query);
      await visitor.see(ready);
      await then?.(visitor);
    },
  };
}

/** The records page, with these tables. */
function records(tables: Parameters<typeof serveRecords>[1], ready: string, then?: Screen["show"]): Screen {
  return {
    inView: [".records-subject"],
    async show(visitor) {
      await serveRecords(visitor, tables);
      await page("?records", ready, then).show(visitor);
    },
  };
}

const byTouch = ({ page }: Visitor) => page.touchscreen.tap(300, 200);
const byKeys = ({ page }: Visitor) => page.keyboard.press("w");
const openCard = ({ page }: Visitor) => page.locator(".hole-sign").click();

const menu =
  (tab: "players" | "round" | "controls", then?: (visitor: Visitor) => Promise<unknown>) =>
  async (visitor: Visitor) => {
    await visitor.press(visitor.text.hud.menu);
    await visitor.press(visitor.text.menu[tab]);
    if (tab === "round") await visitor.page.getByText(visitor.text.front.daily).first().waitFor();
    await then?.(visitor);
  };

const linkOf = (file: string) => linkTo(new Blob([file]));
const inEditor = async (file: string) => (await linkOf(file)).replace("?course", "?editor");
const SAMPLE = fixture("course-v1.json");

const pick =
  (file: string, ready: string) =>
  async ({ page, see }: Visitor) => {
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "hole.json", mimeType: "application/json", buffer: Buffer.from(file) });
    await see(ready);
  };

const editor = (then?: (visitor: Visitor) => Promise<unknown>, file = SAMPLE, more?: Partial<Screen>) =>
  page(inEditor(file), ".holes .tile:nth-child(2)", then, more);

/** The reach of the practice green's orbits and cube, as the sliders start. */
const EXHIBITS = {
  "the ball": { x: 0, y: 0 },
  "the centred orbit's far end": { x: -220, y: -200 },
  "the centred orbit's near end": { x: -220, y: -20 },
  "the steered orbit": { x: -90, y: -200 },
  "the cube": { x: 180, y: -140 },
};
const sliders = (shown: State, then?: (visitor: Visitor) => Promise<unknown>) =>
  game(
    { mode: "practice", ...shown },
    async (visitor) => {
      await then?.(visitor);
      await visitor.press(visitor.text.tuning.title);
    },
    { ground: EXHIBITS, inView: [".cube-pad", ".tuning header"] },
  );

const withQr = ({ see }: Visitor) => see(".qr svg");
const WHOLE_LOBBY = { inView: [".lobby-invite", ".lobby-next"] };

const CARD_TOP = { inView: [".round-total", ".nines", ".dialog-actions"] };

const SOME_PROGRESS = { "oneball.progress": fixture("progress-v1.json") };
const ALL_PROGRESS = { "oneball.progress": writeProgress(fullProgress(utcDate(Date.now()))) };

/** A page of someone who has played before. */
function returning(
  stored: object,
  query: string,
  ready: string,
  then?: (visitor: Visitor) => Promise<unknown>,
  more?: Partial<Screen>,
): Screen {
  return {
    ...more,
    async show(visitor) {
      await visitor.open(query, { stored });
      await visitor.see(ready);
      await then?.(visitor);
    },
  };
}

export const SCREENS: Record<string, Screen> = {
  "front page": page("", ".welcome nav", undefined, { inView: [".welcome-layout"] }),
  "front page, with progress": returning(ALL_PROGRESS, "", ".next:enabled", undefined, {
    inView: [".welcome-layout"],
  }),
  "progress: courses": returning(SOME_PROGRESS, "?progress", ".hole-medals .gold"),
  "progress: holes": returning(SOME_PROGRESS, "?progress", ".hole-medals .gold", ({ page }) =>
    page.locator(".course-row").nth(1).click(),
  ),
  "progress: calendar": returning(ALL_PROGRESS, "?progress=daily", ".calendar"),
  "progress: looks": returning(SOME_PROGRESS, "?progress=skins", ".skins"),
  "progress: file, with damaged storage": returning(
    { "oneball.progress": "{" },
    "?progress=file",
    ".progress-warning",
  ),
  "join by code": page("", ".welcome nav", ({ press, text }) => press(text.front.haveCode), WHOLE_DIALOG),
  "the drill": page("", ".welcome nav", async ({ press, see, text }) => {
    await press(text.drill.title);
    await see(".drill-steps");
  }),
  invited: {
    inView: [".welcome-layout"],
    async show({ open, see }) {
      await open("?room=BCDFGHJKMN", { named: false });
      await see(".welcome form");
    },
  },
  "wrong code": page("?room=BCDFGHJKMN", ".notice .card"),

  "warm-up green, alone": hud(gathering({ team: 1 }), withQr, WHOLE_LOBBY),
  "warm-up green, after a round": hud(
    gathering({ team: SEATS, people: { keptHoles: 18, keptToPar: -12 } }),
    withQr,
    WHOLE_LOBBY,
  ),
  "warm-up green, as a guest": hud(gathering({ seat: NOBODY }), withQr, WHOLE_LOBBY),
  paused: hud({ strokes: 1, people: { paused: true } }, undefined, { inView: [".paused"] }),
  "paused, as a guest": game({ strokes: 1, seat: 2, people: { paused: true } }, undefined, {
    inView: [".paused"],
  }),
  "big screen, warm-up green": hud(onScreen(gathering({ team: SEATS })), withQr, {
    inView: [".lobby-invite"],
  }),
  "big screen, in play": hud(onScreen({ team: 8, hole: 11, strokes: 1, turnSeconds: 12 }), ({ see }) =>
    see(".big-screen .hud"),
  ),
  "big screen, between holes": game(onScreen({ team: 8, phase: "sunk", hole: 16, strokes: 3 }), withQr, {
    inView: [".screen-invite"],
  }),
  "big screen, awards": ending(onScreen({ team: SEATS, phase: "finished" }), round(SEATS), ".awards", [
    ".awards-total",
  ]),
  "big screen, final card": game(
    onScreen({ team: 8, phase: "finished" }),
    ({ see }) => see(".big-screen .hud"),
    CARD_TOP,
  ),

  "first putt, alone": hud({ team: 1 }, undefined, { inView: [".banner"] }),
  "a challenge, at the tee": challenge("open", { hole: 5 }, "boomerang"),
  "a challenge, missed": challenge("missed", { hole: 3, strokes: 1 }, "key"),
  "a challenge on its own page": page("?challenge=ringedPlanet", ".challenge-hud"),
  "first putt, by keys": hud({}, byKeys),
  "another's putt, with the timer": hud({ seat: 2, turn: 1, turnSeconds: 4, strokes: 1 }),
  "a full room": hud({ team: SEATS, seat: 2, turn: 1, turnSeconds: 12, hole: 17, strokes: 1 }),
  "five named players": hud({ team: 5, hole: 11, strokes: 1 }),
  "the longest hole name": { show: (visitor) => visitor.play(state({ hole: longest(visitor, "name") })) },
  "the longest hint": {
    show: (visitor) => visitor.play(state({ hole: longest(visitor, "hint"), holeTick: 1, turnSeconds: 12 })),
  },
  "a hole with all the words it may have": game({
    course: wordy,
    change: ({ players }) => players[0].putts++,
  }),
  "a plate, alone by touch": hud(
    { team: 1, hole: holeWith(({ plates, cube }) => plates.length && !cube) },
    byTouch,
  ),
  "a plate and a cube, alone by touch": hud(
    { team: 1, hole: holeWith(({ plates, cube }) => plates.length && cube) },
    byTouch,
  ),
  "the cube in another's hands": hud(
    { hole: holeWith(({ cube }) => cube), strokes: 1, change: ({ cube }) => (cube.holder = 1) },
    undefined,
    { inView: [".cube-pad"] },
  ),
  "last stroke": hud({ hole: 2, strokes: EIGHTEEN.holes[2].par + 4 }),
  "over par, in a team": hud({ hole: 2, team: 5, strokes: EIGHTEEN.holes[2].par + 1 }),
  "over par, alone at a plate": hud({ hole: holeWith(({ plates }) => plates.length), team: 1, strokes: 7 }),
  stuck: game({ strokes: 4 }, ({ press, text }) => press(text.stuck.title), WHOLE_DIALOG),
  "round not saved": game({ strokes: 1, people: { unsaved: true } }),
  "players without names": game({
    strokes: 1,
    seat: 2,
    people: {
      seated: new Map(
        ["Player 1", "Bot 1", "Ada"].map((name, seat) => [seat, { sessionId: String((seat + 1) % 3), name }]),
      ),
    },
  }),
  skipped: hud({ seat: 2, turn: 1, strokes: 1, change: ({ players }) => (players[2].skipped = true) }),
  watching: hud({ seat: NOBODY, turn: 1, turnSeconds: 12, strokes: 1 }),
  "together, aiming": hud({ mode: "together", strokes: 1 }),
  "together, counting down": hud({
    mode: "together",
    strokes: 1,
    fireTick: 180,
    change: ({ players }) => (players[0].locked = true),
  }),
  "free for all": hud({ mode: "free", strokes: 1 }),
  rolling: hud({ seat: 2, phase: "rolling", strokes: 1, putter: 0 }),
  splash: game({ phase: "splash", strokes: 2 }, undefined, { inView: [".banner"] }),
  fall: game({ phase: "fall", strokes: 2 }, undefined, { inView: [".banner"] }),
  "between holes": game(
    { team: SEATS, phase: "sunk", hole: 16, strokes: EIGHTEEN.holes[16].par + 2 },
    undefined,
    { inView: [".banner", ".between"] },
  ),
  "picked up": game({ phase: "conceded", hole: 17, strokes: 10 }, undefined, {
    inView: [".banner", ".between"],
  }),
  "people joining": game(
    { team: 1, strokes: 1 },
    async ({ change, page }) => {
      await change(state({ strokes: 1 }));
      await page.locator(".toasts p").first().waitFor({ state: "attached" });
    },
    { toasts: true },
  ),
  "network figures": game({ strokes: 1 }, ({ page }) => page.keyboard.press("n"), { inView: [".network"] }),
  reconnecting: game({ strokes: 1 }, ({ change }) => change(state({ strokes: 1 }), { name: "reconnecting" })),

  "a resumed round": game({ hole: 2, holeTick: 9, strokes: 1 }, ({ change }) =>
    change(state({ hole: 2, holeTick: 0 })),
  ),

  practice: game({ mode: "practice", team: 1 }, undefined, { inView: [".cube-pad"] }),
  "practice sliders": sliders({ team: 1 }),
  "practice sliders, as a guest by touch": sliders({ seat: 2 }, byTouch),

  invite: game(
    {},
    async ({ page, see }) => {
      await page.locator(".hud-invite").click();
      await see(".qr svg");
    },
    WHOLE_DIALOG,
  ),
  "menu, players": game({}, menu("players"), WHOLE_DIALOG),
  "menu, players of a full room": game(
    { team: SEATS, change: ({ players }) => (players[3].connected = false) },
    menu("players"),
  ),
  "menu, players, as a guest": game({ seat: NOBODY, people: { locked: true } }, menu("players")),
  "menu, players, some removed": game({ people: { removed: 2 } }, menu("players")),
  rename: game(
    {},
    menu("players", ({ press, text }) => press(text.menu.rename)),
    WHOLE_DIALOG,
  ),
  "asked before removing": game(
    {},
    menu("players", ({ press, text }) => press(text.menu.remove(NAMES[1]))),
    WHOLE_DIALOG,
  ),
  "asked before leaving": game(
    { strokes: 1 },
    menu("players", ({ press, text }) => press(text.menu.leave)),
    WHOLE_DIALOG,
  ),
  "asked before a new round": game(
    { strokes: 1 },
    menu("round", ({ press, text }) => press(text.menu.start)),
    WHOLE_DIALOG,
  ),
  "menu, room": game(
    { strokes: 1 },
    menu("players", ({ press, text }) => press(text.room.title)),
    WHOLE_DIALOG,
  ),
  "menu, round": game({ course: wordy }, menu("round")),
  "menu, round, as a guest": game({ seat: 2 }, menu("round")),
  ...Object.fromEntries(
    Object.keys(en.controls.devices).map((device) => [
      `menu, controls by ${device}`,
      game(
        {},
        menu("controls", ({ press, text }) => press(text.controls.devices[device])),
      ),
    ]),
  ),

  "slow motion": ending(
    { phase: "sunk", tick: 100, strokes: 2 },
    { hole: clip("chain", 15) },
    ".clips",
    CLIP,
  ),
  "a highlight": ending({ phase: "finished" }, round(4, [clip("save", 3)]), ".clips", CLIP),
  awards: ending({ phase: "finished", tick: 999 }, round(4, [clip("save", 1)]), ".awards", [".awards li"]),
  "awards of a full room, after a restart": ending(
    { phase: "finished", team: SEATS },
    round(SEATS, [], true),
    ".awards",
    [".awards-total", ".awards-actions"],
  ),

  "card in mid-round": game({ hole: 12, strokes: 1 }, openCard, WHOLE_DIALOG),
  "final card": game({ phase: "finished" }, undefined, WHOLE_DIALOG),
  "final card, as a guest": game({ phase: "finished", seat: 2 }, undefined, WHOLE_DIALOG),
  "final card of a full room": game({ phase: "finished", team: SEATS }, undefined, CARD_TOP),
  "final card of the longest course": game(
    { phase: "finished", course: { ...wordy, holes: Array(COURSE_LIMITS.holes).fill(EIGHTEEN.holes[0]) } },
    undefined,
    { inView: [".round-total", ".dialog-actions"] },
  ),
  "final card, closed": game({ phase: "finished" }, ({ press, text }) => press(text.close)),
  "last round's card": game(
    { phase: "finished" },
    async (visitor) => {
      await visitor.change(state());
      await visitor.page.locator("dialog").waitFor({ state: "detached" });
      await openCard(visitor);
      await visitor.press(visitor.text.card.lastRound);
    },
    WHOLE_DIALOG,
  ),
  "final card, with a place and ghosts": {
    inView: [".round-total", ".round-result", ".dialog-actions"],
    async show(visitor) {
      await serveRecords(visitor, FULL_TABLES);
      await visitor.play(state({ phase: "finished", result: result() }));
      await visitor.see(".ghost-choice");
    },
  },
  "final card, not ranked": game(
    { phase: "finished", seat: 2, result: result({ unranked: "resumed" }) },
    ({ see }) => see(".ranking"),
    { inView: [".round-total", ".ranking"] },
  ),
  "signing a round": game(
    { phase: "finished", result: result() },
    async ({ page, see }) => {
      await page.locator(".ranking .primary").click();
      await page.locator(".sign .primary").click();
      await see(".sign [role=alert]:not(:empty)");
    },
    { inView: [".sign"] },
  ),
  "big screen, awards of a signed round": ending(
    onScreen({
      team: 8,
      phase: "finished",
      result: result({ place: 1, maySign: false, signed: { id: "", name: NAMES[1] } }),
    }),
    round(8),
    ".awards .ranking",
    [".ranking"],
  ),
  records: records(FULL_TABLES, ".records li"),
  "records, with none yet": records([], ".records-list p.muted"),
  "records that could not be fetched": records(undefined, ".records-list > button"),
  "a record's replay": {
    ...records(FULL_TABLES, ".records li", async ({ page, see }) => {
      await page.locator(".records button").first().click();
      await see(".replay-sign");
    }),
    inView: [".replay-sign", ".record-holes"],
  },
  "daily hole": hud(daily),
  "daily result": game(
    { ...daily, phase: "finished", team: 2, strokes: 8 },
    ({ see }) => see(".daily-result button:enabled"),
    WHOLE_DIALOG,
  ),
  "daily result of a full room": game(
    { ...daily, phase: "finished", team: SEATS, strokes: 8 },
    ({ see }) => see(".daily-result button:enabled"),
    { inView: [".daily-result", ".dialog-actions"] },
  ),

  joining: game({}, ({ change }) => change(undefined, { name: "joining" })),
  ...Object.fromEntries(
    Object.keys(en.endings).map((why) => [
      `ending: ${why}`,
      { show: ({ play }) => play(state(), { name: "ended", why }), inView: [".notice .card"] },
    ]),
  ),

  "a part that does not load": {
    inView: [".notice .card"],
    async show({ page, open, see }) {
      await page.route("**/viewer-*.js", (route) => route.abort());
      await open("?replay");
      await see(".notice .card");
      await page.unrouteAll();
    },
  },
  "no WebGL": {
    inView: [".notice .card"],
    async show({ page, open, see, press, text }) {
      await open("");
      await see(".welcome nav");
      await page.evaluate(() => (HTMLCanvasElement.prototype.getContext = () => null));
      await press(text.front.play);
      await see(".notice .card");
    },
  },
  "daily hole, not fetched": {
    async show({ page, open, see }) {
      await page.route("**/daily", (route) => route.abort());
      await open("?daily");
      await see(".notice .card");
      await page.unrouteAll();
    },
  },
  "course page": page(linkOf(JSON.stringify(EIGHTEEN)), ".course-page"),
  "course page, with a long title": page(linkOf(JSON.stringify(wordy)), ".course-page"),
  "course with a fault": page(
    linkOf(sampleWith((hole) => Object.assign(hole, { name: LONG_TITLE, cup: [0, 50] }))),
    ".notice .card",
    undefined,
    { typed: ["cup"] },
  ),
  "course that is not JSON": page(linkOf("{\n,"), ".notice .card"),
  "damaged link": page("?course#abc", ".notice .card"),

  "tournament, to open": page("?tournament", ".choices.courses .choice"),
  "tournament, to join": {
    async show(visitor) {
      await showTournament(visitor, { teams: TWO_TEAMS });
      await visitor.see(".standings li");
    },
  },
  "tournament, in a team's HUD": {
    ...hud({}),
    async show(visitor) {
      const tournament = await showTournament(visitor, { phase: "playing" });
      await visitor.page.locator("form button").click();
      await inGame(visitor.page);
      await visitor.change(state({ people: { tournament, host: "" } }));
      await visitor.see(".leaders");
    },
  },
  "tournament, ended on the big screen": {
    inView: [".podium"],
    async show(visitor) {
      await showTournament(visitor, { phase: "ended" }, "&screen");
      await visitor.see(".podium");
    },
  },

  "editor, blank": page("?editor", ".editor"),
  "editor, with problems": editor(
    ({ page }) => page.locator(".holes .tile").nth(1).click(),
    sampleWith((hole) => {
      hole.cup = [0, 50];
      hole.plates[0].at = [0, 400];
    }),
  ),
  "editor, a part's fields": editor(
    async ({ page }) => {
      await page.locator(".holes .tile").nth(1).click();
      await page.locator(".problems button").first().click();
    },
    sampleWith((hole) => (hole.plates[0].at = [0, 400])),
  ),
  "editor, all tools": editor(({ press, editor }) => press(editor.allTools)),
  "editor, drawing a wall": editor(({ press, editor }) => press(editor.names.wall)),
  "editor, the solver's answer": editor(async ({ page, press, editor }) => {
    await press(editor.findPar);
    await page.getByText(editor.solved(1, 2).split("1")[0]).first().waitFor();
    await page.getByRole("button", { name: editor.stop, exact: true }).waitFor({ state: "detached" });
  }),
  "editor, asked before deleting": editor(async ({ page, press, see, editor }) => {
    await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("draft")), null, {
      polling: 50,
    });
    await page.locator(".bar .title").click();
    await press(editor.newCourse);
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.locator(".bar .title").click();
    await see(".draft-list li");
    await press(editor.remove);
  }),
  "editor, someone else's address": page("?editor=elsewhere", ":is(dialog, .notice .card)"),
  "editor, adding a hole": editor(({ press, editor }) => press(editor.addHole)),
  "editor, share": editor(({ press, editor }) => press(editor.share)),
  "editor, courses": editor(({ page }) => page.locator(".bar .title").click()),
  "editor, test": editor(async ({ press, editor, see }) => {
    await press(editor.test);
    await see(".hud");
  }),
  "editor, a file that does not open": page(inEditor('{"format": "oneball-replay"}'), "dialog"),

  "replay, to choose": page("?replay", ".notice .card"),
  replay: page("?replay", ".notice .card", pick(fixture("replay-v1.json"), ".replay h1")),
  "replay, with long names": page("?replay", ".notice .card", pick(wordyReplay, ".replay h1")),
  "replay that does not open": page("?replay", ".notice .card", pick(SAMPLE, ".notice p:has-text(', ')")),
};
