import { spawn } from "node:child_process";
import { once } from "node:events";
import { vi } from "vitest";
import { findProgram } from "../browser.ts";
import { freePort } from "../ports.ts";
import { atExit } from "../server.ts";
import { startDisplay } from "./display.ts";
import { pageOn, VIEWPORT } from "./page.ts";

/** WebKitGTK's MiniBrowser, driven over WebDriver. All but loopback goes to the display's proxy. */
export async function launchWebKit() {
  const [display, port] = await Promise.all([startDisplay(), freePort()]);
  const driver = spawn(findProgram("WebKitWebDriver"), [`--port=${port}`, "--host=127.0.0.1"], {
    env: display.env,
    stdio: "ignore",
  });
  atExit(() => driver.kill());
  const exited = once(driver, "exit");

  async function call(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await vi.waitFor(() => call("GET", "/status"), { timeout: 60_000 });
  const proxy = `127.0.0.1:${display.proxyPort}`;
  const { sessionId } = await call("POST", "/session", {
    capabilities: {
      alwaysMatch: {
        proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] },
        timeouts: { script: 120_000 },
      },
    },
  });
  const session = `/session/${sessionId}`;
  const post = (path: string, body: object) => call("POST", session + path, body);
  const page = pageOn({
    navigate: (url) => post("/url", { url }),
    run: (expression) => post("/execute/sync", { script: `return ${expression};`, args: [] }),
    perform: (source) => post("/actions", { actions: [source] }),
    capture: () => call("GET", `${session}/screenshot`),
  });

  // WebDriver sizes the window, toolbar and all.
  const outer = await call("GET", `${session}/window/rect`);
  const inner = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  await post("/window/rect", {
    width: VIEWPORT.width + outer.width - inner.width,
    height: VIEWPORT.height + outer.height - inner.height,
  });

  return {
    page,
    async stop() {
      await call("DELETE", session);
      driver.kill();
      await exited;
      await display.stop();
    },
  };
}
