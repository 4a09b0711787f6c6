import { checkCourse } from "../course/read.ts";
import { InvalidFile, parseJson, parseWith } from "../course/reading.ts";
import { REPLAY_LIMITS, type Replay, replayFormat } from "./format.ts";

/** Call with the file's size before reading it into memory. */
export function checkReplaySize(bytes: number): void {
  if (bytes > REPLAY_LIMITS.bytes) throw new InvalidFile(["replayTooBig", REPLAY_LIMITS.bytes / 1e6]);
}

/** A replay that is safe to show. Its match is left unread: only `verify` needs it. Throws `InvalidFile`. */
export function readReplay(bytes: Uint8Array, onParsed?: () => void): Replay {
  checkReplaySize(bytes.length);
  const value = parseJson(bytes);
  onParsed?.();
  const { format, version } = Object(value);
  if (format === "oneball-course") throw new InvalidFile(["courseAsReplay"]);
  if (format !== "oneball-replay") throw new InvalidFile(["notReplay"]);
  if (typeof version === "number" && version > 1) throw new InvalidFile(["newerReplay", version]);

  const replay = parseWith(replayFormat, value, "The replay");
  const course = checkCourse(replay.course, "drawable", REPLAY_LIMITS.hole);
  if (replay.hole >= course.holes.length)
    throw new InvalidFile(["noSuchHole", replay.hole + 1], { subject: "The replay", field: "hole" });
  return { ...replay, course };
}
