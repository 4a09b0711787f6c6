// What a chat shows for a pasted link. It is the same for every room, and asking for it opens none.

import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { Request } from "express";
import { LRUCache } from "lru-cache";
import type { PageFile } from "./page-files.ts";

/** As index.html names it. Chats take only an absolute address, which the build cannot know. */
const PICTURE = "preview.jpg";

/** The page's address as the browser asked for it. Anyone can forge this, but only in the answer to themselves. */
export function requestedUrl(request: Request): string | undefined {
  const scheme = request.get("x-forwarded-proto")?.startsWith("https") ? "https" : "http";
  return URL.parse(`${scheme}://${request.get("host")}${request.get("x-forwarded-prefix") ?? ""}/`)?.href;
}

/** By the page's text. A server has few addresses, but anyone can forge more. */
const compressed = new LRUCache<string, PageFile>({
  max: 16,
  memoMethod(html) {
    const params = { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 12 };
    return { identity: Buffer.from(html), br: brotliCompressSync(html, { params }), gzip: gzipSync(html) };
  },
});

export function withPreview(index: PageFile, pageUrl: string): PageFile {
  const picture = new URL(PICTURE, pageUrl).href.replace(/["&<>]/g, encodeURIComponent);
  return compressed.memo(`${index.identity}`.replace(`"${PICTURE}"`, () => `"${picture}"`));
}
