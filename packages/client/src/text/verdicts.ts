import type { Verdict } from "@oneball/shared/protocol/play-events";
import { text } from "./text.ts";

/** What a touch did, to follow its player's name: ": 31 cm closer". */
export function verdictWords({ effect, centimetres }: Pick<Verdict, "effect" | "centimetres">): string {
  return text.verdicts.effects(Math.abs(centimetres))[effect];
}

export function chainWords(count: number): string {
  return `${text.verdicts.chain} ×${count}`;
}
