import { createHash } from "node:crypto";
import { globSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

const root = resolve(import.meta.dirname, "../..");

/** A hash of contents and not of dates, so that every checkout of one commit gets the same answer. */
export function fingerprint(patterns: string[]): string {
  const hash = createHash("sha256");
  const paths = globSync(patterns, { cwd: root }).map((path) => path.replaceAll("\\", "/"));
  for (const path of paths.sort()) {
    if (statSync(join(root, path)).isFile()) hash.update(path).update(readFileSync(join(root, path)));
  }
  return hash.digest("hex").slice(0, 12);
}

const dependencies = ["pnpm-*.yaml", "package.json", "{packages/*,tests,bench}/package.json"];

export function installId(): string {
  return fingerprint(dependencies);
}

/** Names one build. The page carries it and the server reports it, which shows up a stale page. */
export function buildId(): string {
  return fingerprint([...dependencies, "packages/*/{src,public}/**", "packages/*/*.{html,ts}"]);
}
