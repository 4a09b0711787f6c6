import { buildTrack } from "@oneball/shared/replay/build-track";
import type { Replay } from "@oneball/shared/replay/format";
import type { Session } from "../net/session.ts";
import { withTimeout } from "../net/timeout.ts";
import { finishInSlices } from "./slices.ts";

export type Source = { session: Session; hole?: number } | { file: File };

/** Undefined if the room has no such recording. */
export async function loadReplay(source: Source, cancelled: AbortSignal): Promise<Replay | undefined> {
  if ("file" in source) {
    // Only a file needs checking, and the checks are most of the viewer's size.
    const { checkReplaySize, readReplay } = await import("@oneball/shared/replay/read");
    checkReplaySize(source.file.size);
    return readReplay(new Uint8Array(await source.file.arrayBuffer()));
  }

  const kept = await withTimeout(() => source.session.recording(source.hole), cancelled);
  return kept && finishInSlices(buildTrack(kept.recording, kept.course), cancelled);
}
