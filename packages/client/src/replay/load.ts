import { buildTrack } from "@oneball/shared/replay/build-track";
import type { Replay } from "@oneball/shared/replay/format";
import { runWhile } from "@oneball/shared/tasks/run";
import type { Session } from "../net/session.ts";
import { withTimeout } from "../net/timeout.ts";

export type Source = { session: Session } | { file: File };

/** The game goes on underneath, and its messages are read between slices this long. */
const SLICE_MS = 12;

/** Undefined if the room has no finished hole. */
export async function loadReplay(source: Source, cancelled: AbortSignal): Promise<Replay | undefined> {
  if ("file" in source) {
    // Only a file needs checking, and the checks are most of the viewer's size.
    const { checkReplaySize, readReplay } = await import("@oneball/shared/replay/read");
    checkReplaySize(source.file.size);
    return readReplay(new Uint8Array(await source.file.arrayBuffer()));
  }

  const last = await withTimeout(() => source.session.lastHole(), cancelled);
  if (!last) return undefined;
  const building = buildTrack(last.recording, last.course);
  for (;;) {
    const pauseAt = performance.now() + SLICE_MS;
    const { done, value } = runWhile(building, () => performance.now() < pauseAt);
    if (done) return value;
    await new Promise((resolve) => setTimeout(resolve));
    cancelled.throwIfAborted();
  }
}
