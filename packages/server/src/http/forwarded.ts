import type { IncomingMessage } from "node:http";

/** Whether a request says that it came through a proxy. Anyone can say so. */
export function isForwarded({ headers }: IncomingMessage): boolean {
  return ["forwarded", "x-forwarded-for", "x-real-ip"].some((name) => name in headers);
}
