import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { findProgram } from "../browser.ts";
import { atExit, scratchFolder } from "../server.ts";

/**
 * What Firefox and WebKit run in: an X display, on which Mesa draws WebGL in software, an empty home
 * folder, and a proxy that refuses everything, for what a browser would fetch from its maker.
 */
export async function startDisplay() {
  const options = ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"];
  const xvfb = spawn(findProgram("Xvfb"), options, { stdio: ["ignore", "pipe", "ignore"] });
  atExit(() => xvfb.kill());
  const exited = once(xvfb, "exit");
  const [number] = await Promise.race([
    once(xvfb.stdout, "data"),
    exited.then(() => Promise.reject(new Error("Xvfb did not start."))),
  ]);

  const proxy = createServer((_request, response) => response.writeHead(403).end()).listen(0, "127.0.0.1");
  await once(proxy, "listening");

  return {
    env: {
      PATH: process.env.PATH ?? "",
      HOME: scratchFolder(),
      LANG: "C.UTF-8",
      DISPLAY: `:${String(number).trim()}`,
      LIBGL_ALWAYS_SOFTWARE: "1",
      // GTK would otherwise start a session bus that outlives the browser.
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
    },
    proxyPort: (proxy.address() as AddressInfo).port,
    async stop() {
      proxy.close().closeAllConnections();
      xvfb.kill();
      await exited;
    },
  };
}
