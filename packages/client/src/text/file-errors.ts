import { describeError, type FileErrorWords } from "@oneball/shared/course/file-errors";
import { InvalidFile } from "@oneball/shared/course/reading";
import { onDemand, text, wantedWords } from "./text.ts";

let words: FileErrorWords;

wantedWords.push(async () => {
  words = (await onDemand.fileErrors()).default;
});

/** Why a file or a link did not open, in the player's language. The browser may also fail to read a file at all. */
export function explainFileError(error: unknown): string {
  if (error instanceof InvalidFile) return describeError(words, error.reason, error.place);
  console.error(error);
  return text.front.notOpened;
}
