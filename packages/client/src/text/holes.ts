// Course files hold no ids, so the game's own holes are recognised by their English name and hint together.
// Other people's stay as they wrote them.
import type { Hole } from "@oneball/shared/course/format";
import { isBlank } from "@oneball/shared/course/visible-text";
import { dateInTitle } from "@oneball/shared/daily/date";
import type english from "./en/holes.ts";
import en from "./en/index.ts";
import { language, onDemand, text } from "./text.ts";

type HoleText = Pick<Hole, "name" | "hint">;

let titles = new Map<string, string>();
let holes = new Map<string, HoleText>();

function keyOf({ name, hint }: HoleText): string {
  return `${name}\n${hint}`;
}

/** Each built-in hole and each possible daily hole, by id. */
function holesById({ holes, setPieces, greens }: typeof english): Record<string, HoleText> {
  const daily = Object.entries(setPieces).flatMap(([id, { name, hint }]) =>
    Object.entries(greens).map(([green, ending]) => [`${id} ${green}`, { name: `${name} ${ending}`, hint }]),
  );
  return { ...holes, ...Object.fromEntries(daily) };
}

function pair<Value>(from: Record<string, Value>, to: Record<string, Value>): [Value, Value][] {
  return Object.entries(from).map(([id, value]) => [value, to[id] as Value]);
}

/** Until this is done, the game's holes are shown in English. */
export async function loadHoleText(): Promise<void> {
  if (language === "en") return;
  const [{ default: from }, { default: to }] = await Promise.all([en.onDemand.holes(), onDemand.holes()]);
  titles = new Map(pair(from.titles, to.titles));
  holes = new Map(pair(holesById(from), holesById(to)).map(([own, translated]) => [keyOf(own), translated]));
}

export function holeText(hole: HoleText): HoleText {
  const { name, hint } = holes.get(keyOf(hole)) ?? hole;
  return { name: isBlank(name) ? text.names.untitled : name, hint: isBlank(hint) ? "" : hint };
}

export function holeName(hole: HoleText): string {
  return holeText(hole).name;
}

export function courseTitle(title: string): string {
  if (isBlank(title)) return text.names.untitled;
  const date = dateInTitle(title);
  return date ? `${text.front.daily} ${date}` : (titles.get(title) ?? title);
}
