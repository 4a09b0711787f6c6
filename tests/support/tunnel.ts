import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { atExit } from "./server.ts";
import { makeCertificate } from "./services.ts";

/** An environment whose PATH has nothing but the stand-in for cloudflared. */
export function standInTunnel(more = {}) {
  const folder = makeCertificate();
  const script = `#!/bin/sh\nexec "${process.execPath}" "${join(import.meta.dirname, "cloudflared.js")}" "$@"\n`;
  writeFileSync(join(folder, "cloudflared"), script, { mode: 0o755 });
  const pid = () => Number(readFileSync(join(folder, "pid"), "utf8"));
  function signal(name: NodeJS.Signals | 0) {
    try {
      return process.kill(pid(), name);
    } catch {
      return false;
    }
  }
  atExit(() => signal("SIGKILL"));
  return {
    env: { PATH: folder, TUNNEL_FOLDER: folder, ONEBALL_TIMEOUTS: '{"tunnelPoll":100}', ...more },
    hasStarted: () => existsSync(join(folder, "pid")),
    isRunning: () => signal(0),
    /** Loses its link to Cloudflare, or finds it again. */
    toggleLink: () => signal("SIGUSR2"),
    crash: () => signal("SIGKILL"),
  };
}
