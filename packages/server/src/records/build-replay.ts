import type { Course } from "@oneball/shared/course/format";
import { buildTrack } from "@oneball/shared/replay/build-track";
import { pack } from "../courses/stored.ts";
import { finishQueued, type WorkQueue } from "../courses/work-queue.ts";
import { decodeRecording } from "./recordings.ts";

/** For the background thread: from a stored recording to its replay file, gzipped. */
export async function buildReplay(
  { stored, course }: { stored: string; course: Course },
  queued: WorkQueue,
): Promise<Uint8Array> {
  const replay = await finishQueued(queued, buildTrack(await decodeRecording(stored), course));
  // A copy of its own size: zlib's result can be a small part of a 16 kB buffer.
  return new Uint8Array(await pack(await queued(() => JSON.stringify(replay))));
}
