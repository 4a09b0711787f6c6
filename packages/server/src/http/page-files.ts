import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** A file's bytes in each content encoding that the build wrote. */
export interface PageFile {
  identity: Buffer;
  br?: Buffer;
  gzip?: Buffer;
}

/** One build of the page. */
export interface Page {
  build: string;
  /** By path, such as `assets/index-R2FT.js`. */
  files: ReadonlyMap<string, PageFile>;
}

/** Finds a file that another build has, by its `sharedName`. */
export type FindSharedFile = (name: string) => Promise<PageFile | undefined>;

/** An asset's name changes with its content. */
export function isAsset(path: string): boolean {
  return path.startsWith("assets/");
}

/** A name that means the same file in every build. */
export function sharedName(build: string, path: string): string {
  return isAsset(path) ? path : `builds/${build}/${path}`;
}

/** Reads it whole, about 2 MB, because an upgrade replaces the folder while the old process still runs. */
export function readPage(folder: string): Page {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const bytes = new Map(
    entries
      .filter((entry) => !entry.isDirectory())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((file) => [relative(folder, file).replaceAll(sep, "/"), readFileSync(file)]),
  );
  const files = new Map<string, PageFile>();
  for (const [path, identity] of bytes) {
    if (/\.(br|gz)$/.test(path)) continue;
    files.set(path, { br: bytes.get(`${path}.br`), gzip: bytes.get(`${path}.gz`), identity });
  }
  return { build: bytes.get("build.txt")?.toString() ?? "dev", files };
}
