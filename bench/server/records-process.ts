// A server at the end of 2027, and a second way into its store, for what its rooms would write.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { connectRedis } from "@oneball/server/cluster/connect";
import { redisStore } from "@oneball/server/cluster/redis-store";
import { idOf } from "@oneball/server/courses/stored";
import { createLog } from "@oneball/server/log";
import type { ServerOptions } from "@oneball/server/options";
import { createRecordStore, type RankedCourse, type RecordStore } from "@oneball/server/records/record-store";
import { STORED_HOLE } from "@oneball/server/records/recordings";
import { startServer } from "@oneball/server/server";
import { openSqliteStore } from "@oneball/server/store/sqlite";
import type { Store } from "@oneball/server/store/store";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { canonicalJson } from "@oneball/shared/course/canonical";
import { type Course, courseFormat } from "@oneball/shared/course/format";
import { proveDaily } from "@oneball/shared/daily/daily";
import { dailyTitle, utcDate } from "@oneball/shared/daily/date";
import { MODES, type RoundMode, rulesOf } from "@oneball/shared/match/modes/table";
import { createRng } from "@oneball/shared/match/rng";
import { SEATS } from "@oneball/shared/match/world";
import { RECORD_LIMITS, type RoundScore, type TableKey } from "@oneball/shared/protocol/records";
import { bytesOf, type Recording } from "@oneball/shared/replay/recorder";
import { finish } from "@oneball/shared/tasks/run";
import { recordedMatch, restlessPlayers } from "../../tests/support/recordings.ts";
import { answerCalls } from "./child.ts";

const DATES = Array.from({ length: 365 }, (_, day) => utcDate(Date.UTC(2027, 0, 1 + day)));
const AT_ONCE = 500;
const COURSE = BUILT_IN_COURSES[0] as Course;
const OFFERED = { courseId: idOf(COURSE), title: COURSE.title };
const TABLES = MODES.filter((mode) => rulesOf(mode).scored).flatMap((mode) =>
  Array.from({ length: SEATS }, (_, seat) => ({ mode, players: seat + 1 })),
);
const SOLO = { mode: "turns" as RoundMode, players: 1 };

const { now } = Date;
const ahead = Date.parse(`${DATES.at(-1)}T12:00Z`) - now();
Date.now = () => now() + ahead;

const rng = createRng(1);
const delays = monitorEventLoopDelay({ resolution: 1 });
const recordings = new Map<string, Recording>();
let store: Store;
let records: RecordStore;
let today: RankedCourse;
let signings = 0;

const resultIn = (table: TableKey): RoundScore & TableKey => ({
  ...table,
  strokes: rng.between(2, 60),
  ticks: rng.between(100, 60_000),
});

/** Each is better than all before it. */
async function sign(
  course: RankedCourse,
  table: TableKey,
  holes: number,
  kept: Recording[],
): Promise<string> {
  const id = `${++signings}`.padStart(10, "0");
  const entry = {
    ...table,
    id,
    name: "Twenty-four letters long",
    date: "2027-12-31",
    card: Array(holes).fill(3),
  };
  await records.sign(
    course,
    { ...entry, strokes: 3 * holes, ticks: 1e6 - signings },
    new Map(kept.entries()),
  );
  return id;
}

function fillTables(course: RankedCourse, tables: TableKey[], holes: number): Promise<unknown> {
  const rows = tables.flatMap((table) => Array<TableKey>(RECORD_LIMITS.listed).fill(table));
  return Promise.all(rows.map((table) => sign(course, table, holes, [])));
}

/** The first hole, with cursors that never rest, given up after so long or so many bytes. */
function recordHole(players: number, seconds: number): Recording {
  const match = recordedMatch({ course: COURSE, courseId: OFFERED.courseId });
  for (let seat = 0; seat < players; seat++) match.join(seat, `Player ${seat}`);
  const moves = restlessPlayers(1, Infinity);
  match.playOut((world) =>
    world.tick > 60 * seconds || bytesOf(match.recorder.segments) > 0.98 * STORED_HOLE.bytes
      ? [{ type: "giveUp" }]
      : moves(world),
  );
  return match.recording();
}

const calls = {
  async start(options: Partial<ServerOptions>): Promise<string> {
    const { url } = await startServer({ port: 0, host: "127.0.0.1", logLevel: "error", ...options });
    const log = createLog("error");
    store = options.redis
      ? redisStore(await connectRedis(options.redis, log))
      : await openSqliteStore(options.data as string, { beside: true });
    records = createRecordStore(store, log);
    return url;
  },

  /** Each past day has the same hole under its own title, but for the first, which is left to be proven. */
  async fill(results: number): Promise<{ offered: string; days: string[] }> {
    const { course } = finish(proveDaily(DATES[0] as string));
    const days = await Promise.all(
      DATES.slice(1).map(async (daily) => {
        const title = dailyTitle(daily);
        const stored = await store.setOnce(`daily:${daily}`, canonicalJson({ ...course, title }));
        return { courseId: idOf(courseFormat.parse(JSON.parse(stored))), title, daily };
      }),
    );
    today = days.at(-1) as RankedCourse;
    for (let entered = 0; entered < results; entered += AT_ONCE) {
      const course = entered < results / 2 ? today : OFFERED;
      const table = course === today ? SOLO : (TABLES[(entered / AT_ONCE) % TABLES.length] as TableKey);
      await Promise.all(Array.from({ length: AT_ONCE }, () => records.enter(course, resultIn(table))));
    }
    await Promise.all(days.map((day) => fillTables(day, TABLES.slice(0, 4), 1)));
    await fillTables(OFFERED, TABLES, COURSE.holes.length);
    recordings.set("usual", recordHole(8, 60)).set("largest", recordHole(SEATS, Infinity));
    return { offered: OFFERED.courseId, days: days.map(({ courseId }) => courseId) };
  },

  enter: (where: "today" | "offered") => records.enter(where === "today" ? today : OFFERED, resultIn(SOLO)),

  sign(size: "usual" | "largest", holes: number): Promise<string> {
    return sign(OFFERED, SOLO, COURSE.holes.length, Array(holes).fill(recordings.get(size)));
  },

  /** What the last piece of work left behind is not the next one's. */
  watchStalls(): void {
    globalThis.gc?.();
    delays.reset();
    delays.enable();
  },

  longestStallMs(): number {
    delays.disable();
    return delays.max / 1e6;
  },
};

export type RecordsCalls = typeof calls;
answerCalls(calls);
