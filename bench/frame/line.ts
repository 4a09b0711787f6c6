import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A loopback port that passes everything on to another, half the round trip late in each direction. */
export async function slowLine(port: number, roundTripMs: number): Promise<{ url: string; close(): void }> {
  function relay(from: Socket, to: Socket): void {
    const hangUp = (): void => void setTimeout(() => to.destroy(), roundTripMs);
    from.setNoDelay().on("data", (bytes) => setTimeout(() => to.write(bytes), roundTripMs / 2));
    from.on("close", hangUp).on("error", hangUp);
  }
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    relay(near, far);
    relay(far, near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close: () => server.close() };
}
