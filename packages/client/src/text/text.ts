import en from "./en/index.ts";
import { chooseLanguage, LANGUAGES, type Language } from "./languages.ts";

// These are set before anything is drawn, so read them in functions, not at import.
export let language: Language = "en";
export let { game: text, onDemand } = en;

/** If a translation cannot be fetched, the game goes on in English. */
export async function loadText(wanted = chooseLanguage(navigator.languages ?? [])): Promise<void> {
  try {
    ({ game: text, onDemand } = (await LANGUAGES[wanted]()).default);
    language = wanted;
  } catch (error) {
    console.error(error);
  }
}

/**
 * Each fetches words that the code imported so far will read. They cannot be awaited at import, since WebKit
 * runs a second importer before the first has finished waiting: https://bugs.webkit.org/show_bug.cgi?id=242740
 */
export const wantedWords: (() => Promise<void>)[] = [];

/** Resolves with the imported code, once its words have come too. */
export async function withWords<Code>(importing: Promise<Code>): Promise<Code> {
  const code = await importing;
  await Promise.all(wantedWords.map((load) => load()));
  return code;
}
