// The words of the small parts that load on demand. They come together, since a request costs as much as a topic.
import type english from "./en/later.ts";
import { onDemand, wantedWords } from "./text.ts";

// These are set before a part is drawn, so read them in functions, not at import. With an `await` here, WebKit
// would run a second importer before the first had finished waiting: https://bugs.webkit.org/show_bug.cgi?id=242740
export let { challenge, daily, ending, ghost, picker, progress, records, replay, tournament } =
  {} as typeof english;

wantedWords.push(async () => {
  const { default: words } = await onDemand.later();
  ({ challenge, daily, ending, ghost, picker, progress, records, replay, tournament } = words);
});
