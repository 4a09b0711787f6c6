import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { create } from "../support/players.ts";
import { root, scratchFolder, spawnServer } from "../support/server.ts";
import { startRedis } from "../support/services.ts";

/** A user's shell has none of what the package manager and the test runner set for this process. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|npm_config_user_agent|GIT_.*)$/.test(name)),
);

async function run(cwd, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1e8 })).stdout;
}

/** The files of this checkout as they are now, with nothing installed or built. */
async function freshCopy() {
  const copy = scratchFolder();
  const files = await run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0")) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(copy, file));
  }
  return copy;
}

async function installGlobally(source, ...what) {
  const prefix = scratchFolder();
  await run(prefix, "npm", "install", "--global", "--prefix", prefix, "--no-audit", "--no-fund", ...what);
  rmSync(source, { recursive: true });
  return join(prefix, "bin/oneball");
}

async function expectToPlay(oneball, args = []) {
  const server = await spawnServer(args, { command: [oneball] });
  onTestFinished(() => server.stop("SIGKILL"));
  expect(server.output()).toMatch(/^\nOneball is ready/);

  const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(server.url)).text())[1];
  const { status, headers } = await fetch(new URL(script, server.url), {
    headers: { "accept-encoding": "br" },
  });
  expect([status, headers.get("content-encoding")]).toEqual([200, "br"]);

  const ada = await create(server.url, { mode: "practice" });
  ada.room.send("roll", { x: 1, y: 0, force: 0.5 });
  await expect.poll(() => ada.state.ball.x).toBeGreaterThan(10);
  expect(await server.stop()).toBe(0);
  expect(server.output()).not.toContain("Warning");
}

test("the tarball installs a command that serves the game, with or without Redis", async () => {
  const source = await freshCopy();
  await run(source, "npm", "pack");
  const tarball = readdirSync(source).find((name) => name.endsWith(".tgz"));
  const oneball = await installGlobally(source, join(source, tarball));
  await expectToPlay(oneball);

  const redis = await startRedis();
  onTestFinished(redis.stop);
  await expectToPlay(oneball, ["--redis", redis.url, "--metrics-port", "0"]);
});

test("a git URL installs a command that serves the game", async () => {
  // The tarball has been through the slow compression.
  env.ONEBALL_QUICK_BUILD = "1";
  onTestFinished(() => void delete env.ONEBALL_QUICK_BUILD);
  const source = await freshCopy();
  await run(source, "git", "init", "--quiet");
  await run(source, "git", "add", ".");
  await run(
    source,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-qm",
    "Copy",
  );
  await expectToPlay(await installGlobally(source, "--install-links", `git+${pathToFileURL(source)}`));
});
