import type { Server } from "node:http";

/** For the database, the log, the listening sockets, Redis and Node's own. A server at rest has about 30. */
const OWN_FILES = 56;
/** Players' sockets never take these, so that requests are answered and a full server can say that it is. */
const REQUEST_FILES = 160;

interface Report {
  /** Windows has no such limit. */
  userLimits?: { open_files: { soft: number | "unlimited" } };
}

/** Node raises its soft limit to the hard one as it starts. */
export function openFileLimit(): number {
  // The report would otherwise look up the name of every open socket.
  Object.assign(process.report, { excludeNetwork: true });
  const limit = (process.report.getReport() as Report).userLimits?.open_files.soft;
  return typeof limit === "number" ? limit : Infinity;
}

/** How many players and spectators there are open files for. */
export function connectionsWithin(openFiles: number): number {
  return Math.max(1, openFiles - OWN_FILES - REQUEST_FILES);
}

/** Connections never take the process's own files, and those that are merely kept alive give way first. */
export function keepWithin(openFiles: number, server: Server): void {
  const most = openFiles - OWN_FILES;
  server.maxConnections = Math.min(server.maxConnections, most);
  server.on("connection", () =>
    server.getConnections((_, count) => {
      if (count > most - REQUEST_FILES / 2) server.closeIdleConnections();
    }),
  );
}
