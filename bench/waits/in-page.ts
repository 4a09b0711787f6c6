import { BUILT_IN_COURSES, BUILT_IN_HOLES } from "@oneball/shared/course/built-in";
import type { Course, Hole } from "@oneball/shared/course/format";
import { SEATS } from "@oneball/shared/match/world";
import { TOURNAMENT_LIMITS } from "@oneball/shared/protocol/tournament";
import type { Game } from "../../tests/support/browser.ts";
import { CROWDED } from "../courses/heavy.ts";
import { type Report, rounded } from "../report.ts";
import { highlights, standings, teamPars, themeInEditor, themeInPlay } from "./features.ts";
import { fullTeamsReplay, openReplay, swollen } from "./replay-file.ts";
import type { Timing } from "./timing.ts";

const REPLAY_BYTES = 48_000_000;
const TARGET_BLOCK_MS = 100;

type Case = [wait: string, input: string, measure: (game: Game) => Promise<Timing>, target?: number];

function casesInPage(): Case[] {
  const standard = BUILT_IN_COURSES[0] as Course;
  const short = { ...standard, holes: standard.holes.slice(0, 3) };
  const byPar = BUILT_IN_HOLES.toSorted((a, b) => a.par - b.par);
  const [easiest, hardest] = [byPar[0], byPar.at(-1)] as [Hole, Hole];
  const replay = fullTeamsReplay();
  const kB = Math.round(JSON.stringify(replay).length / 1000);
  const { teams, people } = TOURNAMENT_LIMITS;
  return [
    ["Opening a replay", `${kB} kB`, (game) => openReplay(game, replay), TARGET_BLOCK_MS],
    ["Opening a replay", "48 MB", (game) => openReplay(game, swollen(replay, REPLAY_BYTES)), TARGET_BLOCK_MS],
    [
      "Opening a replay",
      "48 MB, all of it track",
      (game) => openReplay(game, swollen({ ...replay, match: undefined }, REPLAY_BYTES)),
      TARGET_BLOCK_MS,
    ],
    ["A new theme in the editor", easiest.name, (game) => themeInEditor(game, easiest)],
    ["A new theme in the editor", "the most crowded hole", (game) => themeInEditor(game, CROWDED)],
    ["A new theme in play", easiest.name, (game) => themeInPlay(game, easiest)],
    ["A new theme in play", "the most crowded hole", (game) => themeInPlay(game, CROWDED)],
    ["The first highlight", "3 holes, 4 players", (game) => highlights(game, short, 4)],
    ["The first highlight", `18 holes, ${SEATS} players`, (game) => highlights(game, standard, SEATS)],
    ["Suggesting team pars", `${easiest.name}, par ${easiest.par}`, (game) => teamPars(game, easiest)],
    ["Suggesting team pars", `${hardest.name}, par ${hardest.par}`, (game) => teamPars(game, hardest)],
    ["A tournament's standings", "2 teams of 2", (game) => standings(game, 2, 2)],
    [
      "A tournament's standings",
      `${teams} teams of ${people / teams}`,
      (game) => standings(game, teams, people / teams),
    ],
  ];
}

export async function timeInPages(game: Game): Promise<Report> {
  const rows: Report["rows"] = [];
  for (const [wait, input, measure, target] of casesInPage()) {
    const timing = await measure(game);
    rows.push({
      wait,
      input,
      ms: rounded(timing.wait),
      "longest block, ms": timing.block || "under 50",
      ...(target && { target, met: timing.block <= target ? "yes" : "no" }),
    });
  }
  const method =
    "Through the page's own controls, once each, in a page with an empty cache that draws in software at low quality. A block is one task on the main thread, by the wall clock, up to the first frames.";
  return { title: "Waits in the page", method, rows };
}
