// `oneball serve --share`: a quick tunnel of Cloudflare's, which needs no account.

import { spawn } from "node:child_process";
import { devNull } from "node:os";
import { createInterface } from "node:readline";

export type TunnelStatus =
  | { state: "connecting" }
  | { state: "open"; url: string }
  /** cloudflared has no link to Cloudflare just now, and keeps trying. */
  | { state: "offline" }
  | { state: "notInstalled" }
  | { state: "ended"; why: string };

export interface Tunnel {
  /** The public address, while it works. */
  url(): string | undefined;
  /** Reports nothing more, and ends cloudflared once `done` settles. */
  closeAfter(done: Promise<unknown>): Promise<void>;
}

interface TunnelOptions {
  /** This server's own address. */
  origin: string;
  /** Between questions to cloudflared. */
  pollMs: number;
  onChange(status: TunnelStatus): void;
}

/** A tunnel that has not opened after this many polls is reported as offline. */
const CONNECTING_POLLS = 30;

/** The one line of its log that is read. The rest is asked of the small HTTP server that it names. */
const STATUS_SERVER = /Starting metrics server on (127\.0\.0\.1:\d+)\/metrics/;

/** The public address, if cloudflared has a link to Cloudflare. */
async function askAddress(statusServer: string): Promise<string | undefined> {
  const ask = (path: string): Promise<Response> =>
    fetch(`http://${statusServer}/${path}`, { signal: AbortSignal.timeout(5000) });
  const [ready, tunnel] = await Promise.all([ask("ready"), ask("quicktunnel")]);
  const [, { hostname }] = await Promise.all([ready.text(), tunnel.json()]);
  return ready.ok && hostname ? new URL(`https://${hostname}`).href : undefined;
}

export function openTunnel({ origin, pollMs, onChange }: TunnelOptions): Tunnel {
  // With an empty configuration, since the ingress rules of the user's own would take the place of `--url`.
  const flags = ["--config", devNull, "--no-autoupdate", "--metrics", "127.0.0.1:0", "--url", origin];
  const child = spawn("cloudflared", ["tunnel", "--loglevel", "info", ...flags], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  // On SIGTERM it would go on serving for 30 s.
  const kill = (): void => void child.kill("SIGKILL");
  process.on("exit", kill);

  let status: TunnelStatus = { state: "connecting" };
  let isWatched = true;
  let statusServer: string | undefined;
  let lastLine = "";

  function report(next: TunnelStatus): void {
    if (!isWatched || next.state === status.state) return;
    status = next;
    isWatched = next.state !== "ended" && next.state !== "notInstalled";
    onChange(next);
  }

  async function poll(count: number): Promise<void> {
    const url = statusServer && (await askAddress(statusServer).catch(() => undefined));
    if (url) report({ state: "open", url });
    else if (status.state === "open" || count >= CONNECTING_POLLS) report({ state: "offline" });
    if (isWatched) setTimeout(poll, pollMs, count + 1).unref();
  }

  createInterface({ input: child.stderr }).on("line", (line) => {
    statusServer ??= STATUS_SERVER.exec(line)?.[1];
    // Once it carries requests, its errors quote their URLs, which hold room codes.
    if (line.trim()) lastLine = status.state === "connecting" ? line.replace(/\?\S+/g, "") : "";
  });
  child.on("error", ({ code, message }: NodeJS.ErrnoException) =>
    report(code === "ENOENT" ? { state: "notInstalled" } : { state: "ended", why: message }),
  );
  child.on("close", (code, signal) => {
    const how = `cloudflared ended with ${signal ?? `code ${code}`}`;
    report({ state: "ended", why: status.state === "connecting" && lastLine ? lastLine : how });
  });
  void poll(0);

  return {
    url: () => (status.state === "open" ? status.url : undefined),
    async closeAfter(done) {
      isWatched = false;
      await done.finally(kill);
      process.off("exit", kill);
    },
  };
}
