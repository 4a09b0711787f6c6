import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { build } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { findProgram, launchBrowser } from "../support/browser.ts";
import { MOVERS, playLongMatch } from "../support/long-match.ts";
import { root, scratchFolder } from "../support/server.ts";

const TICKS = 100_000;
let inNode: ReturnType<typeof playLongMatch>;
/** An expression whose value is the match's result, as JSON. */
let script = "";

beforeAll(async () => {
  inNode = playLongMatch(TICKS);
  const entry = join(root, "tests/support/long-match.ts");
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry, name: "match", formats: ["iife"] } },
  });
  script = `(() => {${output[0].code}\nreturn JSON.stringify(match.playLongMatch(${TICKS}));})()`;
});

test("the long match meets every kind of obstacle, and never repeats itself", () => {
  const kinds = "boost bumper fall gate lipOut putt relief splash sunk touch tunnel wall".split(" ");
  expect(inNode.happened).toEqual([...kinds, ...Object.keys(MOVERS)].sort());
  expect(new Set(inNode.hashes).size).toBe(TICKS / 1000);
});

test("Chromium plays it as Node does", async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  expect(JSON.parse(await page.evaluate(script))).toEqual(inNode);
});

test("JavaScriptCore plays it as Node does", async () => {
  const file = join(scratchFolder(), "match.js");
  writeFileSync(file, `print(${script});`);
  const { stdout } = await promisify(execFile)(findProgram("jsc"), [file]);
  expect(JSON.parse(stdout)).toEqual(inNode);
});

test("Firefox plays it as Node does", async () => {
  const { promise: answer, resolve, reject } = Promise.withResolvers<string>();
  const server = createServer(async (request, response) => {
    if (request.url === "/answer") resolve(await text(request));
    if (request.url === "/match.js") response.end(`fetch("/answer", { method: "POST", body: ${script} });`);
    else if (request.url !== "/") response.writeHead(404).end();
    else
      response.setHeader("content-type", "text/html; charset=utf-8").end('<script src="match.js"></script>');
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as { port: number };

  // With this server as its proxy, what a new profile would fetch from the internet goes nowhere.
  const profile = scratchFolder();
  const proxy = {
    type: 1,
    http: "127.0.0.1",
    http_port: port,
    ssl: "127.0.0.1",
    ssl_port: port,
    failover_direct: false,
    allow_bypass: false,
  };
  const prefs = Object.entries(proxy).map(
    ([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(profile, "user.js"), prefs.join("\n"));
  const firefox = spawn(
    findProgram("firefox-esr", "firefox"),
    ["--headless", "--no-remote", "--profile", profile, `http://127.0.0.1:${port}/`],
    { stdio: "ignore", env: { ...process.env, HOME: profile } },
  );
  const exited = once(firefox, "exit").then(() => reject(new Error("Firefox ended without an answer.")));
  onTestFinished(async () => {
    firefox.kill();
    await exited;
    server.close().closeAllConnections();
  });
  expect(JSON.parse(await answer)).toEqual(inNode);
});
