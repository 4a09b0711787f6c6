import type english from "./en/editor/index.ts";
import { onDemand, wantedWords } from "./text.ts";

export let words: typeof english;

wantedWords.push(async () => {
  words = (await onDemand.editor()).default;
});
