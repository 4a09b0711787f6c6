// How long people wait for a bot's putt, and whether bots still help, as a real server fills with them.
import { setTimeout as sleep } from "node:timers/promises";
import type { Course } from "@oneball/shared/course/format";
import { median, percentile, type Report, rounded } from "./report.ts";
import { inBatches, type Team, watchLoad, withCapped } from "./server/capped.ts";
import { ROTATIONS } from "./server/variants.ts";

const BOTS = 3;
const TARGET_SECONDS = 4;
const SCENES = [
  { playing: 18, abandoned: 0, seconds: 22 },
  { playing: 18, abandoned: 182, seconds: 22 },
  { playing: 200, abandoned: 0, seconds: 45 },
];

function total(teams: Team[], field: "putts" | "assists", botsOnly: boolean): number {
  const players = teams.flatMap(({ state }) => [...state.players.values()]);
  return players.reduce((sum, player) => sum + (player.bot || !botsOnly ? player[field] : 0), 0);
}

export function measure({
  playing,
  abandoned,
  seconds,
}: (typeof SCENES)[number]): Promise<Report["rows"][number]> {
  return withCapped(async (server) => {
    const ids: string[] = [];
    for (const course of ROTATIONS) ids.push(await server.upload(course));
    const open = (index: number): Promise<Team> =>
      server.openRoom(ROTATIONS[index % ids.length] as Course, ids[index % ids.length] as string, BOTS);
    // The link ends without a leave, so the seat is held and the room stays open.
    for (const { room } of await inBatches(abandoned, open)) room.connection.close(1000);
    const teams = await inBatches(playing, open);

    const load = await watchLoad(server);
    await sleep(seconds * 1000);
    const { cores, lateShare } = await load();
    const waits = teams.flatMap(({ botSeconds }) => botSeconds);
    return {
      playing,
      abandoned: (await server.scrape())("oneball_rooms") - playing,
      "bots' putts": waits.length,
      "median, s": rounded(median(waits)),
      "90th percentile, s": rounded(percentile(waits, 0.9)),
      "bots' assists a putt": rounded(total(teams, "assists", true) / total(teams, "putts", false)),
      "share of a core": rounded(cores),
      "late ticks, %": rounded(100 * lateShare),
      met: median(waits) < TARGET_SECONDS ? "yes" : "no",
    };
  });
}

export async function run(): Promise<Report[]> {
  const rows: Report["rows"] = [];
  for (const scene of SCENES) rows.push(await measure(scene));
  return [
    {
      title: "Rooms of bots",
      method: `Each room has a person and ${BOTS} bots, in turns, across all the built-in holes. A putt is timed from the start of the bot's turn, and includes 2.5 s of aiming. The target is a median under ${TARGET_SECONDS} s.`,
      rows,
    },
  ];
}
