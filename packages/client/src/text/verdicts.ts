import type { Effect, Verdict } from "@oneball/shared/protocol/play-events";
import { inLanguage } from "./text.ts";

interface VerdictWords {
  /** Each follows the toucher's name. */
  effects(centimetres: number): Record<Effect, string>;
  chain: string;
}

const en: VerdictWords = {
  effects: (centimetres) => ({
    closer: `: ${centimetres}\u00a0cm closer`,
    further: `: ${centimetres}\u00a0cm further away`,
    none: ": no gain, no harm",
    intoCup: " sent it to the cup",
    offCup: ": off course for the cup",
    savedFromWater: " saved it from the water",
    savedFromEdge: " saved it from the edge",
    intoWater: ": into the water",
    overEdge: ": over the edge",
    intoSand: ": into the sand",
    outOfSand: " kept it out of the sand",
  }),
  chain: "Chain",
};

const es: VerdictWords = {
  effects: (centimetres) => ({
    closer: `: ${centimetres}\u00a0cm más cerca`,
    further: `: ${centimetres}\u00a0cm más lejos`,
    none: ": ni mejor ni peor",
    intoCup: " la mandó al hoyo",
    offCup: ": la desvió del hoyo",
    savedFromWater: " la salvó del agua",
    savedFromEdge: " la salvó de caer",
    intoWater: ": al agua",
    overEdge: ": fuera del campo",
    intoSand: ": a la arena",
    outOfSand: " la libró de la arena",
  }),
  chain: "Cadena",
};

const de: VerdictWords = {
  effects: (centimetres) => ({
    closer: `: ${centimetres}\u00a0cm näher`,
    further: `: ${centimetres}\u00a0cm weiter weg`,
    none: ": weder besser noch schlechter",
    intoCup: " lenkt ihn ins Loch",
    offCup: ": am Loch vorbei",
    savedFromWater: " rettet ihn vor dem Wasser",
    savedFromEdge: " rettet ihn vor dem Absturz",
    intoWater: ": ins Wasser",
    overEdge: ": über die Kante",
    intoSand: ": in den Sand",
    outOfSand: " rettet ihn vor dem Sand",
  }),
  chain: "Kette",
};

/** What a touch did, to follow its player's name: ": 31 cm closer". */
export function verdictWords({ effect, centimetres }: Pick<Verdict, "effect" | "centimetres">): string {
  return inLanguage({ en, es, de }).effects(Math.abs(centimetres))[effect];
}

export function chainWords(count: number): string {
  return `${inLanguage({ en, es, de }).chain} ×${count}`;
}
