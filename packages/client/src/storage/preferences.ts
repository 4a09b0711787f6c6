import { SKINS, type Skin } from "@oneball/shared/protocol/skins";

type Preference =
  | "name"
  | "skin"
  | "progress"
  | "muted"
  | "drill"
  | "challenges"
  | `organiser.${string}`
  | "reactions"
  | "soundIn";

/** Stands in where the browser refuses storage, until the page is closed. */
const thisPage = new Map<Preference, string>();

export function getPreference(key: Preference): string | undefined {
  try {
    return thisPage.get(key) ?? localStorage.getItem(`oneball.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function setPreference(key: Preference, value: string): void {
  thisPage.set(key, value);
  try {
    localStorage.setItem(`oneball.${key}`, value);
  } catch {}
}

/** A room refuses a skin that it does not know. */
export function getSkin(): Skin | undefined {
  return SKINS.find((skin) => skin === getPreference("skin"));
}
