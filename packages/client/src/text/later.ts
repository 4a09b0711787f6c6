// The words of the small parts that load on demand. They come together, since a request costs as much as a topic.
import type english from "./en/later.ts";
import { onDemand, wantedWords } from "./text.ts";

export let { challenge, daily, ending, ghost, picker, progress, records, replay, tournament } =
  {} as typeof english;

wantedWords.push(async () => {
  const { default: words } = await onDemand.later();
  ({ challenge, daily, ending, ghost, picker, progress, records, replay, tournament } = words);
});
