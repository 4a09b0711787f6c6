import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";

/** Fails with a sentence that says what to change. `flag` is the option that set the port. */
export async function listen(
  server: Server,
  port: number,
  host: string | undefined,
  flag: string,
): Promise<AddressInfo> {
  await once(server.listen(port, host), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    const sentences: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use: stop what is using it, or choose another with ${flag}.`,
      EACCES: `This user may not listen on port ${port}: choose one above 1023 with ${flag}.`,
    };
    throw new Error(
      sentences[code ?? ""] ??
        `Cannot listen on "${host}", which is not an address of this machine (${code}).`,
    );
  });
  return server.address() as AddressInfo;
}

/** Stops listening, and cuts off whoever is still connected. */
export async function close(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  await closed;
}
