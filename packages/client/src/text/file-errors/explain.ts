// Only the parts that read files load this.
import { describeError, ENGLISH } from "@oneball/shared/course/file-errors";
import { InvalidFile } from "@oneball/shared/course/reading";
import { inLanguage, text } from "../text.ts";
import { de } from "./de.ts";
import { es } from "./es.ts";

/** Why a file or a link did not open, in the player's language. The browser may also fail to read a file at all. */
export function explainFileError(error: unknown): string {
  if (error instanceof InvalidFile)
    return describeError(inLanguage({ en: ENGLISH, es, de }), error.reason, error.place);
  console.error(error);
  return text.front.notOpened;
}
