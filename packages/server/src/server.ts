import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server, WebSocketTransport } from "colyseus";
import { securityHeaders } from "./http/headers.ts";
import { lanUrl, localUrl } from "./http/lan.ts";
import { pageRoutes } from "./http/page.ts";
import { createLog } from "./log.ts";
import { DEFAULTS, type ServerOptions } from "./options.ts";
import { openFileStore } from "./store/files.ts";

export interface RunningServer {
  /** The page's address on this machine, ending in a slash. */
  url: string;
  /** The address to give to others, if they can reach one. */
  shareUrl: string | null;
  port: number;
  stop(): Promise<void>;
}

/** Colyseus keeps its matchmaker in module state, so a process runs one server at a time. */
export async function startServer(given: Partial<ServerOptions> = {}): Promise<RunningServer> {
  const options = { ...DEFAULTS, ...given };
  const log = createLog(options.logLevel);
  const store = await openFileStore(options.data);
  const http = createServer();
  const bound = (): AddressInfo => http.address() as AddressInfo;

  const colyseus = new Server({
    transport: new WebSocketTransport({ server: http }),
    greet: false,
    gracefullyShutdown: false,
    express(app) {
      app.use(securityHeaders());
      app.get("/healthz", (_, response) => void response.json({ status: "ok" }));
      app.use(pageRoutes(options.client, options.publicUrl, () => lanUrl(bound())));
    },
  });
  await colyseus.listen(options.port, options.host);
  log.debug("listening");

  return {
    url: localUrl(bound()),
    shareUrl: options.publicUrl ?? lanUrl(bound()),
    port: bound().port,
    async stop() {
      const closed = once(http, "close");
      await colyseus.gracefullyShutdown(false);
      http.closeAllConnections();
      await Promise.all([closed, store.close()]);
    },
  };
}
