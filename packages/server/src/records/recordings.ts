// A signed hole's recording, as the store has it: without its names, as MessagePack, gzipped, in base64.
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { bytesOf, type Recording } from "@oneball/shared/replay/recorder";
import * as messagePack from "msgpackr";
import { pack, unpack } from "../courses/stored.ts";

/** Anyone can ask for a replay to be built, so a hole past either of these has none. The bytes are 4 minutes of 16 cursors. */
export const STORED_HOLE = { bytes: 500_000, ticks: 15 * 60 * TICKS_PER_SECOND };

/** Not if the room has had to drop its first strokes. */
export function isStorable({ reels }: Recording): boolean {
  const [first] = reels;
  const end = reels.at(-1)?.checkpoints.at(-1)?.[0] ?? Infinity;
  return (
    first !== undefined &&
    JSON.parse(first.start).strokes === 0 &&
    end - first.tape.from <= STORED_HOLE.ticks &&
    bytesOf(reels) <= STORED_HOLE.bytes
  );
}

/** Field by field, so that nothing that a recording gains later is published unseen. */
export async function encodeRecording({ courseId, reels, events }: Recording): Promise<string> {
  const nameless: Recording = {
    courseId,
    reels: reels.map(({ start, tape, checkpoints }) => ({
      start,
      tape,
      checkpoints,
      names: [],
      joiners: [],
    })),
    events: events?.map((event) => ({ ...event, name: "" })),
  };
  return (await pack(messagePack.pack(nameless))).toString("base64");
}

export async function decodeRecording(text: string): Promise<Recording> {
  return messagePack.unpack(await unpack(Buffer.from(text, "base64")));
}
