import { SKINS, type Skin } from "@oneball/shared/protocol/skins";
import { useLayoutEffect, useState } from "preact/hooks";
import { createListeners } from "../net/listeners.ts";
import { unlessRefused } from "./unless-refused.ts";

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
const changes = createListeners<[Preference]>();

export function getPreference(key: Preference): string | undefined {
  return thisPage.get(key) ?? unlessRefused(() => localStorage.getItem(`oneball.${key}`)) ?? undefined;
}

export function setPreference(key: Preference, value: string): void {
  thisPage.set(key, value);
  unlessRefused(() => localStorage.setItem(`oneball.${key}`, value));
  changes.notify(key);
}

/** Draws again whenever this page sets it. */
export function usePreference(key: Preference): string | undefined {
  const [, redraw] = useState({});
  useLayoutEffect(() => changes.subscribe((changed) => changed === key && redraw({})), [key]);
  return getPreference(key);
}

/** A room refuses a skin that it does not know. */
export function getSkin(stored = getPreference("skin")): Skin | undefined {
  return SKINS.find((skin) => skin === stored);
}
