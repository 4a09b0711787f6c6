import type { NamedTouch } from "@oneball/shared/protocol/play-events";
import { itemsBetween } from "@oneball/shared/replay/curves";
import type { Track } from "@oneball/shared/replay/format";
import { text } from "../text/text.ts";

/** Those after one tick, up to another, that this build has words for. */
export function verdictsBetween({ verdicts = [] }: Track, after: number, until: number): NamedTouch[] {
  return itemsBetween(verdicts, after, until)
    .filter(({ effect }) => Object.hasOwn(text.verdicts.effects(0), effect))
    .map((verdict) => ({ ...verdict, type: "touch" }) as NamedTouch);
}
