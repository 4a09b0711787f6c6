type Remembered = "name" | "muted" | "drill";

/** Stands in where the browser refuses storage, until the page is closed. */
const thisPage = new Map<Remembered, string>();

export function recall(key: Remembered): string | undefined {
  try {
    return thisPage.get(key) ?? localStorage.getItem(`oneball.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: Remembered, value: string): void {
  thisPage.set(key, value);
  try {
    localStorage.setItem(`oneball.${key}`, value);
  } catch {}
}
