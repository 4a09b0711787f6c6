// Where links for other people start.

import { fetchJson } from "./http.ts";
import { poll } from "./timeout.ts";

/** The page's own address serves nearly everyone, so a link is not kept waiting long for a better one. */
const INFO_MS = 5000;
/** Between looks at a server whose tunnel may open or drop. */
const AGAIN_MS = 5000;

async function ask(): Promise<{ base: string; mayChange?: boolean }> {
  type Info = { lan?: string | null; mayChange?: boolean };
  const { lan, mayChange } = await fetchJson<Info>("info", undefined, INFO_MS).catch(
    (): Info => ({ mayChange: true }),
  );
  return { base: lan ?? new URL(".", location.href).href, mayChange };
}

/** The server's public address if it has one. On the host's own machine, its address on the LAN. */
export async function shareBase(): Promise<string> {
  return (await ask()).base;
}

/** The same, again and again for as long as it may change. Returns the undo. */
export function watchShareBase(listener: (base: string) => void): () => void {
  return poll(ask, ({ base, mayChange }) => {
    listener(base);
    return mayChange ? AGAIN_MS : undefined;
  });
}

const THIS_COMPUTER = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/;
/** Private, carrier and link-local addresses, and names that public DNS does not know. */
const PRIVATE_NETWORK = [
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/,
  /^\[(f[cd]\w\w|fe[89ab]\w):/,
  /^[^.:]+$|\.(local|lan|internal|home\.arpa)$/,
];

/** Who can open a link. */
export function reachOf(link: string): "computer" | "network" | "internet" {
  const { hostname } = new URL(link);
  if (THIS_COMPUTER.test(hostname)) return "computer";
  return PRIVATE_NETWORK.some((pattern) => pattern.test(hostname)) ? "network" : "internet";
}
