import { InvalidFile } from "@oneball/shared/course/reading";
import { buildTrack } from "@oneball/shared/replay/build-track";
import type { Replay } from "@oneball/shared/replay/format";
import type { Session } from "../net/session.ts";
import { withTimeout } from "../net/timeout.ts";
import { askWorker } from "../net/worker.ts";
import { addPiece, type Piece } from "./pieces.ts";
import { finishInSlices } from "./slices.ts";

export type Source = { session: Session; hole?: number } | { file: File };

export type FileReport =
  | { share: number; piece?: Piece }
  | { done: true }
  | { invalid: ConstructorParameters<typeof InvalidFile> }
  | { error: unknown };

/** Without its match. */
function readFile(file: File, onProgress: (share: number) => void, cancelled: AbortSignal): Promise<Replay> {
  const replay = {} as Replay;
  function read(report: FileReport): Replay | undefined {
    if ("invalid" in report) throw new InvalidFile(...report.invalid);
    if ("error" in report) throw report.error;
    if ("done" in report) return replay;
    if (report.piece) addPiece(replay, report.piece);
    onProgress(report.share);
    return undefined;
  }
  const worker = new Worker(new URL("./file-worker.ts", import.meta.url), { type: "module" });
  return askWorker(worker, file, read, cancelled);
}

/** Undefined if the room has no such recording. */
export async function loadReplay(
  source: Source,
  onProgress: (share: number) => void,
  cancelled: AbortSignal,
): Promise<Replay | undefined> {
  if ("file" in source) return readFile(source.file, onProgress, cancelled);
  const kept = await withTimeout(() => source.session.recording(source.hole), cancelled);
  return kept && finishInSlices(buildTrack(kept.recording, kept.course), cancelled);
}
