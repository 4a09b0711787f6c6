import type { Log } from "../log.ts";
import type { TunnelStatus } from "./tunnel.ts";

const GOES_ON = "The game goes on for this network.";
const INSTALL = "https://github.com/cloudflare/cloudflared/releases";

export function logTunnel(log: Log, status: TunnelStatus): void {
  switch (status.state) {
    case "open":
      log.info({ url: status.url }, "the tunnel is open");
      break;
    case "offline":
      log.warn(`The tunnel is down, and cloudflared is trying again. ${GOES_ON}`);
      break;
    case "notInstalled":
      log.warn(`--share needs cloudflared on the PATH: install it from ${INSTALL}. ${GOES_ON}`);
      break;
    case "ended":
      log.warn({ why: status.why }, `The tunnel has failed: restart for a new one. ${GOES_ON}`);
      break;
  }
}
