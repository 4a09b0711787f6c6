import { execFile } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { buildId, fingerprint, installId } from "../../scripts/tasks/fingerprint.ts";
import { root } from "./server.ts";

const CACHE = join(root, "node_modules/.cache/oneball-builds");
/** Longer than any run of the tests, so that no run loses the build that it is serving. */
const KEEP_MS = 60 * 60 * 1000;

function dropUnusedBuilds() {
  for (const name of readdirSync(CACHE)) {
    const used = statSync(join(CACHE, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - used > KEEP_MS) rmSync(join(CACHE, name), { recursive: true, force: true });
  }
}

/** Runs Vite, unless the cache has a build by this name. Every test file and every run shares it. */
async function cachedBuild(nameNow: () => string, args: string[], id?: string) {
  const vite = [join(root, "node_modules/vite/bin/vite.js"), "build", ...args];
  const env = { ...process.env, NODE_ENV: "production", ONEBALL_QUICK_BUILD: "1", ONEBALL_BUILD_ID: id };
  const folderNow = () => join(CACHE, nameNow());
  mkdirSync(CACHE, { recursive: true });

  for (;;) {
    const folder = folderNow();
    if (existsSync(folder)) {
      utimesSync(folder, new Date(), new Date());
      dropUnusedBuilds();
      return folder;
    }
    const partial = `${folder}-${crypto.randomUUID()}`;
    try {
      await promisify(execFile)(process.execPath, [...vite, "--outDir", partial], { env });
      // A source that was edited during the build may be only half in it.
      if (folder === folderNow() && !existsSync(folder)) renameSync(partial, folder);
    } catch (error) {
      // Vite builds a project once at a time, so wait for the other run's build to end.
      if (!String(error).includes("Found another Vite")) throw error;
      await sleep(1000);
    }
  }
}

/** The folder of a built page: to change it, copy it first. An `id` makes it another build of the same source. */
export function buildClient(source = join(root, "packages/client"), id?: string) {
  const ownFiles = `${relative(root, source).replaceAll("\\", "/")}/*.{html,ts}`;
  const name = () => `${id ?? ""}${buildId()}-${fingerprint([ownFiles])}`;
  return cachedBuild(name, [source, "--config", join(root, "packages/client/vite.config.ts")], id);
}

/** The path of the bundled command. */
export async function buildServer() {
  const name = () => `server-${installId()}-${fingerprint(["packages/{server,shared}/{src/**,*.ts}"])}`;
  const folder = await cachedBuild(name, [join(root, "packages/server")]);
  // Or else Node would first try to compile it as CommonJS, at every start.
  const manifest = join(folder, "package.json");
  if (!existsSync(manifest)) writeFileSync(manifest, '{ "type": "module" }');
  return join(folder, "cli.js");
}
