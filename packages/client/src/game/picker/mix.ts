import type { Course } from "@oneball/shared/course/format";
import { type CourseListing, listingOf } from "@oneball/shared/course/listing";
import type { Mix } from "@oneball/shared/daily/mixes";
import { upload } from "../../net/upload.ts";
import { askWorker } from "../../net/worker.ts";

export interface MixRequest {
  mix: Mix;
  seed: number;
  players: number;
}

export type MixReport = { share: number } | { course: Course };

/** Makes a fresh course and hands it to the server, so that the work of it costs no other room anything. */
export async function makeMix(
  mix: Mix,
  players: number,
  onProgress: (share: number) => void,
  cancelled: AbortSignal,
): Promise<CourseListing> {
  const seed = Math.floor(Math.random() * 2 ** 31);
  const course = await askWorker(
    new Worker(new URL("./mix-worker.ts", import.meta.url), { type: "module" }),
    { mix, seed, players } satisfies MixRequest,
    (report: MixReport) => ("course" in report ? report.course : void onProgress(report.share)),
    cancelled,
  );
  const answer = await upload(course, cancelled);
  if (typeof answer === "string") throw new Error(`The course was not taken: ${answer}.`);
  return listingOf(answer.id, course);
}
