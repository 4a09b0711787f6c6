/** Saves NAME.json. The browser takes out of the name whatever its file system forbids. */
export function download(name: string, content: string): void {
  // Never revoked: iOS reads it only once the person agrees, and nothing tells the page when that is.
  const href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
}
