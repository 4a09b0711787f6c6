import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { withPreview } from "@oneball/server/http/preview";
import { expect, test } from "vitest";

const pageAt = (url, build = "one") => withPreview({ identity: Buffer.from(`${build} "preview.jpg"`) }, url);

test("the page is compressed once for each build and address", () => {
  const page = pageAt("https://a.example/");
  for (const bytes of [page.identity, brotliDecompressSync(page.br), gunzipSync(page.gzip)])
    expect(`${bytes}`).toBe('one "https://a.example/preview.jpg"');
  expect(`${pageAt("https://b.example/").identity}`).toBe('one "https://b.example/preview.jpg"');
  expect(`${pageAt("https://a.example/", "two").identity}`).toBe('two "https://a.example/preview.jpg"');
  expect(pageAt("https://a.example/")).toBe(page);
});

test("forged addresses push older pages out of memory", () => {
  const page = pageAt("https://a.example/");
  for (let host = 0; host < 16; host++) pageAt(`https://${host}.forged.example/`);
  expect(pageAt("https://a.example/")).not.toBe(page);
});
