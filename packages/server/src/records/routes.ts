import type { Course } from "@oneball/shared/course/format";
import { RULES_VERSION } from "@oneball/shared/match/version";
import type { CourseRecords } from "@oneball/shared/protocol/records";
import { Router } from "express";
import type { Background } from "../background.ts";
import type { Library } from "../courses/library.ts";
import type { DailyHoles } from "../daily/holes.ts";
import { sendGzippedJson } from "../http/gzipped.ts";
import type { Signed } from "./format.ts";
import { tablesOf } from "./ranking.ts";
import type { RecordStore } from "./record-store.ts";
import { createReplayFiles } from "./replay-files.ts";

const NO_RECORDS = { error: "Only the daily holes, and the courses that this server offers, have records." };
const NO_REPLAY = { error: "There is no such record, or it has no replay of that hole." };

export function recordRoutes(
  records: RecordStore,
  library: Library,
  daily: DailyHoles,
  background: Background,
): Router {
  const replayFile = createReplayFiles(records, background);
  const answers = new WeakMap<Signed, Buffer>();

  async function hasRecords(courseId: string, signed: Signed): Promise<boolean> {
    if (signed.daily || library.offers(courseId)) return true;
    const named = await library.find(courseId);
    return named !== undefined && (await daily.dateOf(named)) !== "";
  }

  /** A daily hole's records outlast its place among the stored courses. */
  async function courseOf({ daily: date, courseId }: Signed): Promise<Course | undefined> {
    const named = await (date
      ? daily.on(date)
      : library.offers(courseId)
        ? library.find(courseId)
        : undefined);
    return named?.courseId === courseId ? named.course : undefined;
  }

  return Router()
    .use("/records", (_, response, next) => {
      // So that a removal shows at once.
      response.set("Cache-Control", "no-cache");
      next();
    })
    .get("/records/:courseId", async ({ params: { courseId } }, response) => {
      const signed = await records.signed(courseId);
      if (!(await hasRecords(courseId, signed))) return void response.status(404).json(NO_RECORDS);
      if (!answers.has(signed)) {
        const answer: CourseRecords = { courseId, rules: RULES_VERSION, tables: tablesOf(signed.entries) };
        answers.set(signed, Buffer.from(JSON.stringify(answer)));
      }
      response.type("json").send(answers.get(signed));
    })
    .get("/records/:courseId/:id/:hole", async (request, response) => {
      const { courseId, id, hole: wanted } = request.params;
      const signed = await records.signed(courseId);
      const hole = signed.entries
        .find((entry) => entry.id === id)
        ?.replays.find((each) => `${each}` === wanted);
      const course = hole !== undefined && (await courseOf(signed));
      const file = course && (await replayFile(course, id, hole));
      if (!file) return void response.status(404).json(NO_REPLAY);
      await sendGzippedJson(request, response, file);
    });
}
