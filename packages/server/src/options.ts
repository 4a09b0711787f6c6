import { homedir } from "node:os";
import { join } from "node:path";
import type { LogLevel } from "./log.ts";
import type { Timeouts } from "./timeouts.ts";

export interface ServerOptions {
  /** 0 picks a free port. */
  port: number;
  /** The address to listen on. Without one, all of them. */
  host?: string;
  /** Where players find the page, when that is not this machine's own address. Ends in a slash. */
  publicUrl?: string;
  /** Whether to open a tunnel, for players on the internet. */
  share?: boolean;
  /** Hears the tunnel's address, each time that it begins to work. */
  onShared?(url: string): void;
  /** The addresses and ranges of the proxies whose X-Forwarded-For is believed. */
  trustProxy: string[];
  /** The folder of the embedded store. */
  data: string;
  /** A folder of course files to offer beside the built-in ones. */
  courses?: string;
  /** The folder of the built page. */
  client: string;
  redis?: string;
  /** This process's name in a cluster. It leads the path of its sockets, for the proxy to route by. */
  name?: string;
  maxRooms: number;
  maxConnections: number;
  maxRoomsPerAddress: number;
  maxConnectionsPerAddress: number;
  metricsPort?: number;
  metricsHost: string;
  logLevel: LogLevel;
  timeouts?: Partial<Timeouts>;
}

export const DEFAULTS: ServerOptions = {
  port: 2567,
  trustProxy: [],
  data: join(homedir(), ".oneball"),
  // The bundle has the page beside it. Run from source, there is none, and Vite serves it.
  client: join(import.meta.dirname, "client"),
  maxRooms: 250,
  maxConnections: 800,
  maxRoomsPerAddress: 100,
  maxConnectionsPerAddress: 300,
  metricsHost: "127.0.0.1",
  logLevel: "info",
};
