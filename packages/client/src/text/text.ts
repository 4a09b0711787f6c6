import { en, type Text } from "./en.ts";

const LANGUAGES = ["en", "es", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of the browser's languages that the game speaks. */
export function chooseLanguage(preferred: readonly string[]): Language {
  const spoken = preferred.map((tag) => LANGUAGES.find((name) => name === tag.split("-")[0]?.toLowerCase()));
  return spoken.find(Boolean) ?? "en";
}

export const language: Language = chooseLanguage(navigator.languages ?? []);

/** All that players read. It is settled before anything is drawn, so read it in functions, not at import. */
export let text: Text = en;

/** If a translation cannot be fetched, the game goes on in English. */
export async function loadText(): Promise<void> {
  try {
    if (language === "es") text = (await import("./es.ts")).es;
    if (language === "de") text = (await import("./de.ts")).de;
    document.documentElement.lang = language;
  } catch (error) {
    console.error(error);
  }
}

/** For a part that loads on demand, and brings its own section of the catalogue. */
export function inLanguage<Section>(sections: { en: Section } & Record<Language, NoInfer<Section>>): Section {
  return sections[language];
}
