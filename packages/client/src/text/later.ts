// The words of the small parts that load on demand. They come together, since a request costs as much as a topic.
import { onDemand } from "./text.ts";

export const { challenge, daily, ending, ghost, picker, progress, records, replay, tournament } = (
  await onDemand.later()
).default;
