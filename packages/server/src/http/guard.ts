import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { ErrorRequestHandler, RequestHandler } from "express";
import { type Limits, type Rate, TCP_PER_PLAYER } from "../limits/limits.ts";
import type { Log } from "../log.ts";
import type { Metrics } from "../metrics.ts";
import { Refused } from "../refused.ts";
import { isForwarded } from "./forwarded.ts";

/** Longer than a proxy keeps an idle connection, or it would now and then send a request into one that is closing. */
const PROXY_IDLE_SECONDS = 920;

/** Browsers keep Node's 5 s, since each idle connection holds an open file. */
function keepProxyAlive(request: IncomingMessage, response: ServerResponse): void {
  if (!isForwarded(request)) return;
  const { socket } = request;
  response.setHeader("Keep-Alive", `timeout=${PROXY_IDLE_SECONDS}`);
  // Node's own listener has just set the server's time.
  response.on("finish", () => socket.setTimeout(PROXY_IDLE_SECONDS * 1000));
}

/** The public port. Nobody can hold a connection to it by saying nothing, or by saying it slowly. */
export function guardedServer(
  limits: Limits,
  metrics: Metrics,
  maxConnections: number,
  headersMs: number,
): Server {
  const server = createServer({
    headersTimeout: headersMs,
    requestTimeout: 60_000,
    connectionsCheckingInterval: Math.ceil(headersMs / 5),
  });
  // For a download that is not read. A socket that has been upgraded has a heartbeat instead.
  server.timeout = 60_000;
  // The spare thousand lets a full server still say that it is full.
  server.maxConnections = maxConnections * TCP_PER_PLAYER + 1000;
  return server.on("request", keepProxyAlive).on("connection", (socket) => {
    if (limits.admit(socket)) return metrics.watch(socket);
    metrics.refused("addressLimit");
    socket.destroy();
  });
}

export function limitBy(rate: Rate): RequestHandler {
  return (request, _, next) => {
    rate.take(request);
    next();
  };
}

/** Every failure is answered as `{ error }`. What a client did wrong is told; our own faults are logged. */
export function answerErrors(log: Log, metrics: Metrics): ErrorRequestHandler {
  return (error, request, response, _next) => {
    if (response.headersSent) return void response.destroy();
    // Otherwise Node would go on to read the rest of a body that nobody wants.
    if (!request.complete) response.set("Connection", "close");

    if (error instanceof Refused) {
      metrics.refused(error.reason);
      log.debug({ reason: error.reason }, "refused");
      response.status(error.status).json({ code: error.code, error: error.message });
    } else if (error.expose || error.status < 500) {
      response.status(error.status).json({ error: error.message });
    } else {
      log.error({ err: error, method: request.method }, "a request failed");
      response.status(500).json({ error: "The server failed. Its log says why." });
    }
  };
}
