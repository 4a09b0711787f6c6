import { createHash, randomInt } from "node:crypto";

/** No 0, 1, I, L or O, which are mistaken for each other, and no other vowels, so no words. */
const ALPHABET = "23456789BCDFGHJKMNPQRSTVWXYZ";
/** 48 bits. With 100,000 rooms open or saved, one guess in three billion finds any of them. */
const LENGTH = 10;

export function newCode(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

/** All that is kept of a secret, such as a token. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

/** A code as someone may have typed it. */
export function readCode(text: string): string {
  return text.replace(/[\s-]/g, "").toUpperCase();
}
