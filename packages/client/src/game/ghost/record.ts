import type { RecordEntry, RecordTable, TableKey } from "@oneball/shared/protocol/records";
import type { Replay } from "@oneball/shared/replay/format";
import { fetchJson } from "../../net/http.ts";
import { replayPath } from "../../records/requests.ts";
import { finishInSlices } from "../../replay/slices.ts";
import { type GhostHole, packGhost } from "./format.ts";
import { traceTrack } from "./trace.ts";

/** The first of the table nearest in team size, and then in mode, if all its holes can be watched. */
export function recordFor(tables: RecordTable[], { players, mode }: TableKey): RecordEntry | undefined {
  const gap = (table: TableKey): number =>
    2 * Math.abs(table.players - players) + Number(table.mode !== mode);
  const entry = tables.toSorted((a, b) => gap(a) - gap(b))[0]?.entries[0];
  return entry?.replays.length === entry?.card.length ? entry : undefined;
}

export async function fetchRecordGhost(
  courseId: string,
  entry: RecordEntry,
  onProgress: (holes: number) => void,
  cancelled: AbortSignal,
): Promise<string> {
  const holes: GhostHole[] = [];
  for (const hole of entry.replays) {
    onProgress(holes.length);
    const { track } = await fetchJson<Replay>(replayPath(courseId, entry, hole), cancelled);
    holes.push(await finishInSlices(traceTrack(track), cancelled));
  }
  const ghost = packGhost({ kind: "record", courseId, holes });
  if (!ghost) throw new RangeError("The round is too long for a ghost.");
  return ghost;
}
