// What the costliest courses within the limits take from a server, beside a built-in one.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { performance } from "node:perf_hooks";
import { createLibrary } from "@oneball/server/courses/library";
import { createLog } from "@oneball/server/log";
import { NO_METRICS } from "@oneball/server/metrics";
import { readRound, type SavedRound } from "@oneball/server/rounds/format";
import { createRoundStore } from "@oneball/server/rounds/round-store";
import { openSqliteStore } from "@oneball/server/store/sqlite";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import type { Course, CourseFile, Hole, HoleFile } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import { checkCourse } from "@oneball/shared/course/read";
import type { Input, Round } from "@oneball/shared/match/inputs";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import { NOBODY, SEATS } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { CROWDED, courseOf, LONGEST, NO_RELIEF, sprawling } from "./courses/heavy.ts";
import { median, type Report, rounded } from "./report.ts";
import { longestStall } from "./stall.ts";

const STANDARD = BUILT_IN_COURSES[0] as Course;
const SECONDS = 60;
/** The hardest putt keeps the ball rolling, and the softest ends a stroke as often as can be. */
const FORCES = { hardest: 1.35, softest: 0.0095 };

/** The most holes and people that a round can have. */
function fullRound(course: string): SavedRound {
  const name = "Twenty-four letters long";
  const credits = { putts: 9, assists: 9, sinks: 9 };
  const members = Array.from({ length: 48 }, (_, at) => {
    return {
      name,
      seat: at < SEATS ? at : NOBODY,
      bot: false,
      host: !at,
      tokenHash: "0".repeat(64),
      credits,
    };
  });
  const card = LONGEST.holes.map(() => ({ strokes: 9, sankBy: 0, putters: 1, helpers: 1 }));
  return readRound(JSON.stringify({ mode: "free", course, card, locked: false, savedAt: 0, members }));
}

/** Each file goes to a new library, so its upload pays for starting the background thread. */
async function timeUpload(label: string, file: CourseFile | object): Promise<Report["rows"][number]> {
  const folder = await mkdtemp(join(tmpdir(), "oneball-"));
  const store = await openSqliteStore(folder);
  const library = createLibrary(store);
  const rounds = createRoundStore({ store, library, log: createLog("silent"), metrics: NO_METRICS });
  const bytes = Buffer.from(JSON.stringify(file));

  let id = "";
  const [began, cpu] = [performance.now(), process.cpuUsage()];
  const stall = await longestStall(async () => {
    id = await library.upload(bytes).catch(() => "");
  });
  const [took, { user, system }] = [performance.now() - began, process.cpuUsage(cpu)];
  const round = fullRound(id);
  const row = {
    course: label,
    kB: Math.round(bytes.length / 1000),
    outcome: id ? "stored" : "refused",
    "answered in, ms": rounded(took),
    "CPU, ms": rounded((user + system) / 1000),
    "longest stall, ms": rounded(stall),
    "fetching it": id && rounded(await longestStall(() => library.packed(id))),
    "saving a round": id && rounded(await longestStall(() => rounds.save("ABCD", { round }))),
  };
  rounds.close();
  await store.close();
  await rm(folder, { recursive: true });
  return row;
}

function timeOf(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** Putts at every chance, and starts the round again as often as a room may: once a second. */
function play(round: Round, force: number): void {
  const world = createWorld(round);
  step(world, [{ type: "join", seat: 0, bot: false }]);
  for (let tick = 0; tick < SECONDS * TICKS_PER_SECOND; tick++) {
    const inputs: Input[] = [];
    if (world.phase === "aiming") inputs.push({ type: "roll", seat: 0, x: 1, y: 0.3, force });
    else if (world.phase !== "rolling" && tick % TICKS_PER_SECOND === 0)
      inputs.push({ type: "start", ...round });
    step(world, inputs);
  }
}

function timeHole(file: HoleFile): Report["rows"][number] {
  const round: Round = { course: checkCourse(courseOf([file])), courseId: "", mode: "free" };
  const hole = round.course.holes[0] as Hole;
  const thrice = (work: () => unknown): number => median([0, 1, 2].map(() => timeOf(work)));
  const perSecond = (force: number): number => rounded(thrice(() => play(round, force)) / SECONDS);
  return {
    hole: hole.name,
    "laying out, ms": rounded(thrice(() => layoutOf({ ...hole }))),
    "hardest putts, ms a second": perSecond(FORCES.hardest),
    "softest putts, ms a second": perSecond(FORCES.softest),
  };
}

export async function run(): Promise<Report[]> {
  const withWalls = (walls: unknown[]): object => ({
    ...courseOf([]),
    holes: [{ ...CROWDED, outline: sprawling().outline, walls }],
  });
  const uploads = {
    [STANDARD.title]: STANDARD,
    "7 holes at the limits": courseOf(LONGEST.holes.slice(0, 7)),
    "72 holes at the limits": LONGEST,
    "100,000 half circles": withWalls(Array(20).fill({ points: Array(5000).fill([0, 0, 1]) })),
    "250,000 faults": withWalls(Array(50).fill({ points: Array(5000).fill([]) })),
  };
  await timeUpload("to warm up", STANDARD);
  const rows: Report["rows"] = [];
  for (const [label, file] of Object.entries(uploads)) rows.push(await timeUpload(label, file));

  return [
    {
      title: "Checking an uploaded course",
      method:
        "One upload to the server's library. The stall is the longest gap between the calls of a 1 ms timer, which is how late another room's tick could be; a tick is 16.7 ms. The last two columns are the same for the course's first fetch, and for the first save of a round on it with 72 holes and 48 people. The CPU is that of every thread.",
      rows,
    },
    {
      title: "Stepping the costliest holes",
      method: `${SECONDS} s of one player putting at every chance, with a new round each second that allows one. Medians of three; 10 ms a second is 1% of a core.`,
      rows: [STANDARD.holes[0] as Hole, CROWDED, NO_RELIEF, sprawling()].map(timeHole),
    },
  ];
}
