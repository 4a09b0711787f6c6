// People's names and titles, as they look on a screen.

/** What takes up no ink. The Braille blank is not classed with the rest. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** Half of a surrogate pair, which would corrupt a state patch, and what an encoder makes of one. */
const BROKEN = /[\p{Surrogate}\ufffd]/gu;
const BREAK = /[\p{Cc}\p{Bidi_Control}\s]+/gu;

/** Invisible, but real names need them: joiners, variation selectors and a flag's tags. */
export function isModifier(character: string): boolean {
  return /[\p{Join_Control}\p{Variation_Selector}\u{e0020}-\u{e007f}]/u.test(character);
}

export function isBlank(text: string): boolean {
  return !/[^\p{M}\p{C}\s]/u.test(text.replace(INVISIBLE, ""));
}

/** One line, without the characters that show as nothing or cannot be sent. Empty if nothing would show. */
export function visibleText(text: string): string {
  const words = text
    .replace(BROKEN, "")
    .split(BREAK)
    .map((word) => word.replace(INVISIBLE, (character) => (isModifier(character) ? character : "")))
    .filter((word) => !isBlank(word));
  return words.join(" ").normalize("NFC");
}

export function looksSame(a: string, b: string): boolean {
  const look = (text: string): string => text.replace(INVISIBLE, "").normalize("NFKC");
  return look(a) === look(b);
}
