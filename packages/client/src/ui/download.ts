/** The browser takes out of the name whatever its file system forbids. */
export function downloadFile(name: string, content: Blob): void {
  // Never revoked: iOS reads it only once the person agrees, and nothing tells the page when that is.
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** Saves NAME.json. */
export function download(name: string, content: string | Blob): void {
  downloadFile(`${name}.json`, new Blob([content], { type: "application/json" }));
}
