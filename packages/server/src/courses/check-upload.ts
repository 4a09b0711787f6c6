import { checkInSteps, courseJson } from "@oneball/shared/course/read";
import { InvalidFile } from "@oneball/shared/course/reading";
import { type EncodedCourse, encodeCourse } from "./stored.ts";
import { finishQueued, type WorkQueue } from "./work-queue.ts";

/** For the background thread. An error loses its class on the way back, so a wrong file's is returned as data. */
export async function checkUpload(
  file: Uint8Array,
  queued: WorkQueue,
): Promise<EncodedCourse | Pick<InvalidFile, "reason" | "place">> {
  try {
    const steps = checkInSteps(await queued(() => courseJson(file)));
    return await encodeCourse(await finishQueued(queued, steps), queued);
  } catch (error) {
    if (error instanceof InvalidFile) return { reason: error.reason, place: error.place };
    throw error;
  }
}
