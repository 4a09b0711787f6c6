import { fetchJson } from "./course-list.ts";

/** The page's own address serves nearly everyone, so a link is not kept waiting long for a better one. */
const INFO_MS = 5000;

/** Where links for other people start: on the host's own machine, the server's address on the LAN. */
export async function shareBase(): Promise<string> {
  const info = await fetchJson<{ lan?: string | null }>("info", undefined, INFO_MS).catch(() => undefined);
  return info?.lan ?? new URL(".", location.href).href;
}
