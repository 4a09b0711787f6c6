import { describeError } from "@oneball/shared/course/file-errors";
import { InvalidFile } from "@oneball/shared/course/reading";
import { onDemand, text } from "./text.ts";

const { default: words } = await onDemand.fileErrors();

/** Why a file or a link did not open, in the player's language. The browser may also fail to read a file at all. */
export function explainFileError(error: unknown): string {
  if (error instanceof InvalidFile) return describeError(words, error.reason, error.place);
  console.error(error);
  return text.front.notOpened;
}
