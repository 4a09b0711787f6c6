// What a chat shows for a pasted link. It is the same for every room, and asking for it opens none.

import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { Request } from "express";
import type { PageFile } from "./page-files.ts";

/** As index.html names it. Chats take only an absolute address, which the build cannot know. */
const PICTURE = "preview.jpg";

/** The page's address as the browser asked for it. Anyone can forge this, but only in the answer to themselves. */
export function requestedUrl(request: Request): string | undefined {
  const scheme = request.get("x-forwarded-proto")?.startsWith("https") ? "https" : "http";
  return URL.parse(`${scheme}://${request.get("host")}${request.get("x-forwarded-prefix") ?? ""}/`)?.href;
}

export function withPreview(index: PageFile, pageUrl: string): PageFile {
  const picture = new URL(PICTURE, pageUrl).href.replace(/["&<>]/g, encodeURIComponent);
  const identity = Buffer.from(`${index.identity}`.replace(`"${PICTURE}"`, () => `"${picture}"`));
  const params = { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 12 };
  return { identity, br: brotliCompressSync(identity, { params }), gzip: gzipSync(identity) };
}
