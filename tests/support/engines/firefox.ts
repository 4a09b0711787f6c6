import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { WebSocket } from "ws";
import { findProgram } from "../browser.ts";
import { atExit, scratchFolder } from "../server.ts";
import { startDisplay } from "./display.ts";
import { pageOn, VIEWPORT } from "./page.ts";

/** A profile that looks up no name, and sends all but loopback addresses to this proxy. */
function offlineProfile(proxyPort: number) {
  const preferences = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
  };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  const profile = scratchFolder();
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
  return profile;
}

/** Firefox on a display, where it has WebGL 2, driven over WebDriver BiDi. */
export async function launchFirefox() {
  const display = await startDisplay();
  const firefox = spawn(
    findProgram("firefox-esr", "firefox"),
    [
      "--no-remote",
      "--remote-debugging-port=0",
      "--profile",
      offlineProfile(display.proxyPort),
      "about:blank",
    ],
    { env: display.env, stdio: ["ignore", "ignore", "pipe"] },
  );
  atExit(() => firefox.kill("SIGKILL"));
  const exited = once(firefox, "exit");

  const address = await new Promise<string>((resolve, reject) => {
    let output = "";
    firefox.stderr.setEncoding("utf8").on("data", (text) => {
      output += text;
      const found = /WebDriver BiDi listening on (\S+)\n/.exec(output)?.[1];
      if (found) resolve(found);
    });
    exited.then(() => reject(new Error(`Firefox did not start:\n${output}`)), reject);
  });
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");

  const answers = new EventEmitter();
  socket.on("message", (data) => {
    const answer = JSON.parse(String(data));
    answers.emit(String(answer.id), answer);
  });
  let lastId = 0;
  async function call(method: string, params: object) {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params }));
    const [{ error, message, result }] = await once(answers, String(id));
    if (error) throw new Error(`Firefox, ${method}: ${error}: ${message}`);
    if (result.exceptionDetails) throw new Error(`Firefox: ${result.exceptionDetails.text}`);
    return result;
  }

  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  await call("browsingContext.setViewport", { context, viewport: VIEWPORT });

  return {
    page: pageOn({
      navigate: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
      run: async (expression) =>
        (await call("script.evaluate", { target: { context }, expression, awaitPromise: true })).result.value,
      perform: (source) => call("input.performActions", { context, actions: [source] }),
      capture: async () => (await call("browsingContext.captureScreenshot", { context })).data,
    }),
    async stop() {
      socket.terminate();
      firefox.kill();
      await exited;
      await display.stop();
    },
  };
}
