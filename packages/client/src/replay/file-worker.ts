// Reads and checks a replay file, which for the largest takes seconds.
import { InvalidFile } from "@oneball/shared/course/reading";
import { checkReplaySize, readReplay } from "@oneball/shared/replay/read";
import type { FileReport } from "./load.ts";
import { piecesOf } from "./pieces.ts";

/** Of the progress bar, by about the time that each step takes. Handing the replay over has the rest. */
const [READ, PARSED, CHECKED] = [0.05, 0.25, 0.7];

addEventListener("message", async ({ data: file }: MessageEvent<File>) => {
  const report = (message: FileReport): void => postMessage(message);
  try {
    checkReplaySize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    report({ share: READ });
    // The viewer never reads the match.
    const replay = { ...readReplay(bytes, () => report({ share: PARSED })), match: undefined };
    for (const piece of piecesOf(replay)) report({ piece, share: CHECKED + (1 - CHECKED) * piece.share });
    report({ done: true });
  } catch (error) {
    report(error instanceof InvalidFile ? { invalid: [error.reason, error.place] } : { error });
  }
});
