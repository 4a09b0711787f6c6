// Course files hold no ids, so the game's own holes are recognised by their English name and hint together.
// Other people's stay as they wrote them.
import type { Hole } from "@oneball/shared/course/format";
import { isBlank } from "@oneball/shared/course/visible-text";
import { dateInTitle } from "@oneball/shared/daily/date";
import { createListeners } from "../net/listeners.ts";
import type english from "./en/holes.ts";
import en from "./en/index.ts";
import type { Language } from "./languages.ts";
import { language, onDemand, text } from "./text.ts";

type HoleText = Pick<Hole, "name" | "hint">;

interface Translations {
  titles: Map<string, string>;
  holes: Map<string, HoleText>;
  /** Of the holes that are not on the islands. */
  loading?: Promise<void>;
}

const byLanguage = new Map<Language, Translations>();
export const holeTextLoads = createListeners<[]>();

function keyOf({ name, hint }: HoleText): string {
  return `${name}\n${hint}`;
}

/** Each hole of the later nines and each possible daily hole, by id. */
function holesById({ holes, setPieces, greens }: typeof english): Record<string, HoleText> {
  const daily = Object.entries(setPieces).flatMap(([id, { name, hint }]) =>
    Object.entries(greens).map(([green, ending]) => [`${id} ${green}`, { name: `${name} ${ending}`, hint }]),
  );
  return { ...holes, ...Object.fromEntries(daily) };
}

function pair<Value>(from: Record<string, Value>, to: Record<string, Value>): [Value, Value][] {
  return Object.entries(from).map(([id, value]) => [value, to[id] as Value]);
}

function byKey(from: Record<string, HoleText>, to: Record<string, HoleText>): Map<string, HoleText> {
  return new Map(pair(from, to).map(([own, translated]) => [keyOf(own), translated]));
}

function translations(): Translations {
  const [from, to] = [en.game.islands, text.islands];
  const known = byLanguage.get(language) ?? {
    titles: new Map(pair(from.titles, to.titles)),
    holes: byKey(from.holes, to.holes),
  };
  byLanguage.set(language, known);
  return known;
}

/** The islands' words are in the first download. Until this is done, the game's other holes are shown in English. */
export async function loadHoleText(): Promise<void> {
  if (language === "en") return;
  const known = translations();
  known.loading ??= Promise.all([en.onDemand.holes(), onDemand.holes()]).then(([from, to]) => {
    known.holes = new Map([...known.holes, ...byKey(holesById(from.default), holesById(to.default))]);
    holeTextLoads.notify();
  }, console.error);
  await known.loading;
}

export function holeText(hole: HoleText): HoleText {
  const translated = translations().holes.get(keyOf(hole));
  if (!translated) void loadHoleText();
  const { name, hint } = translated ?? hole;
  return { name: isBlank(name) ? text.names.untitled : name, hint: isBlank(hint) ? "" : hint };
}

export function holeName(hole: HoleText): string {
  return holeText(hole).name;
}

export function courseTitle(title: string): string {
  if (isBlank(title)) return text.names.untitled;
  const { eighteen, practice, warmUp } = en.game.islands.titles;
  // A course is named in the lobby, before any of its holes is.
  if (![eighteen, practice, warmUp].some((own) => own === title)) void loadHoleText();
  const date = dateInTitle(title);
  return date ? `${text.front.daily} ${date}` : (translations().titles.get(title) ?? title);
}
