import type { IncomingMessage, Server } from "node:http";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { type TransportOptions, WebSocketTransport } from "colyseus";
import type { Limits } from "../limits/limits.ts";
import type { Metrics } from "../metrics.ts";
import { Refused } from "../refused.ts";
import { GuardedSocket } from "./socket.ts";

/** `/process/room?sessionId=`. Colyseus throws on some other targets, and echoes without end on others. */
const SEAT_URL = /^\/[\w-]+\/\w+\?([\w=&-]*&)?sessionId=[\w-]+(&|$)/;

const SOCKET_OPTIONS = {
  noServer: true,
  WebSocket: GuardedSocket,
  perMessageDeflate: false,
  maxPayload: ROOM_LIMITS.messageBytes,
  // Colyseus would ping every socket in one go, which with 800 of them holds up every room for most of a tick.
  pingInterval: 0,
  // Empty fragments add nothing to the payload, and ws would take 16,384 of them.
  maxFragments: 8,
  // ws waits 30 s for the answer to a close, and goes on delivering messages meanwhile.
  closeTimeout: 1000,
};

/** Cuts the link once two pings in a row have had no answer. */
function startHeartbeat(socket: GuardedSocket, intervalMs: number): void {
  let unanswered = 0;
  const timer = setInterval(() => (unanswered++ < 2 ? socket.ping() : socket.terminate()), intervalMs);
  socket.on("pong", () => (unanswered = 0)).once("close", () => clearInterval(timer));
}

/** Colyseus's WebSocket transport, with the limits checked before it sees a connection. */
export class GuardedTransport extends WebSocketTransport {
  constructor(server: Server, limits: Limits, metrics: Metrics, heartbeatMs: number) {
    super(SOCKET_OPTIONS as TransportOptions);

    this.attachToServer(server, {
      filter(request) {
        const isSeat = SEAT_URL.test(request.url ?? "");
        if (!isSeat) request.socket.destroy();
        return isSeat;
      },
    });

    const countRefusal = ({ reason }: Refused): void => metrics.refused(reason);
    // Refused after the handshake, because a browser is never told why a handshake failed.
    const accept = (socket: GuardedSocket, request: IncomingMessage): void => {
      socket.tcp = request.socket;
      socket.address = limits.addressOf(request);
      socket.onRefused = countRefusal;
      startHeartbeat(socket, heartbeatMs);
      try {
        limits.requests.take(request);
        socket.once("close", limits.connections.take(request));
        void this.onConnection(Object.assign(socket, { pingCount: 0 }), request);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        // ws closes the socket itself, but an error with no listener would end the process.
        socket.on("error", () => {}).refuse(error);
      }
    };
    this.wss.removeAllListeners("connection").on("connection", accept);
  }
}
