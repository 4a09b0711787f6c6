import type { Course } from "@oneball/shared/course/format";
import { type CourseListing, listingOf } from "@oneball/shared/course/listing";
import type { Mix } from "@oneball/shared/daily/mixes";
import { withTimeout } from "../../net/timeout.ts";
import { upload } from "../../net/upload.ts";

export interface MixRequest {
  mix: Mix;
  seed: number;
  players: number;
}

export type MixReport = { share: number } | { course: Course };

/** For a random nine on a slow phone. */
const MIX_MS = 120_000;

function mixInWorker(
  request: MixRequest,
  onProgress: (share: number) => void,
  cancelled: AbortSignal,
): Promise<Course> {
  const worker = new Worker(new URL("./mix-worker.ts", import.meta.url), { type: "module" });
  const done = new Promise<Course>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<MixReport>) =>
      "course" in data ? resolve(data.course) : onProgress(data.share);
    worker.onerror = reject;
  });
  worker.postMessage(request);
  return withTimeout(() => done, cancelled, MIX_MS).finally(() => worker.terminate());
}

/** Makes a fresh course and hands it to the server, so that the work of it costs no other room anything. */
export async function makeMix(
  mix: Mix,
  players: number,
  onProgress: (share: number) => void,
  cancelled: AbortSignal,
): Promise<CourseListing> {
  const seed = Math.floor(Math.random() * 2 ** 31);
  const course = await mixInWorker({ mix, seed, players }, onProgress, cancelled);
  const answer = await upload(course, cancelled);
  if (typeof answer === "string") throw new Error(`The course was not taken: ${answer}.`);
  return listingOf(answer.id, course);
}
