import en from "./en/index.ts";

/** Every word of one language. English gives the shape, so a translation that lacks a word does not compile. */
export type Catalogue = typeof en;

/** English is in the first download, to fall back on. */
export const LANGUAGES = {
  en: async () => ({ default: en }),
  es: () => import("./es/index.ts"),
  de: () => import("./de/index.ts"),
  fr: () => import("./fr/index.ts"),
} satisfies Record<string, () => Promise<{ default: Catalogue }>>;

export type Language = keyof typeof LANGUAGES;

/** The first of the browser's languages that the game speaks. */
export function chooseLanguage(preferred: readonly string[]): Language {
  const names = preferred.map((tag) => tag.replace(/-.*/, "").toLowerCase());
  return names.find((name): name is Language => Object.hasOwn(LANGUAGES, name)) ?? "en";
}
