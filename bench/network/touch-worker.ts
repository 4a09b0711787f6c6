// Plays every case with one kind of player, and posts its rows of the two reports on touches.
import { parentPort, workerData } from "node:worker_threads";
import type { Report } from "../report.ts";
import { errorFigures, team } from "./contested.ts";
import { badLink } from "./link.ts";
import { touchFigures } from "./own-touches.ts";
import { playTouches, type Touches } from "./touches.ts";
import { trackingTeam } from "./tracking-models.ts";

export type TouchRows = Record<keyof Touches, Report["rows"][number]>[];

const TEAMS = { pointing: team, tracking: trackingTeam };
const SEEDS = 4;
/** The seconds are for each seed. A case with a target for one's own touches gets about 700. */
const CASES = [
  { ms: 50, players: 4, seconds: 120 },
  { ms: 150, players: 2, seconds: 400 },
  { ms: 150, players: 4, seconds: 500 },
  { ms: 150, players: 8, seconds: 130 },
  { ms: 150, players: 16, seconds: 130 },
  { ms: 250, players: 4, seconds: 500 },
];

const { models, seed }: { models: keyof typeof TEAMS; seed: number } = workerData;
const rows: TouchRows = CASES.map(({ ms, players, seconds }) => {
  const scenario = { seconds, link: badLink(ms), models: TEAMS[models](players) };
  const { own, contested } = playTouches(
    Array.from({ length: SEEDS }, (_, index) => ({ ...scenario, seed: seed + index })),
  );
  const row = { models, "round trip ms": ms, players };
  return { own: { ...row, ...touchFigures(own) }, contested: { ...row, ...errorFigures(contested) } };
});
parentPort?.postMessage(rows);
