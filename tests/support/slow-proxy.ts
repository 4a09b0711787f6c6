import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";
import { createLink, createRandom, type LinkQuality } from "../../bench/network/link.ts";

/** A bad connection to a server on loopback, with the simulator's delays. */
export async function openSlowProxy(target: string, link: Partial<LinkQuality> = {}) {
  const random = createRandom(1);
  const sockets = new Set<Socket>();
  /** Links that have died without either end being told. */
  const dead = new WeakSet<Socket>();
  let down = false;

  function relay(from: Socket, to: Socket) {
    const arrival = createLink({ roundTripMs: 0, jitterMs: 0, loss: 0, ...link }, random);
    let earlier = Promise.resolve();
    function later(act: () => void) {
      const due = arrival(performance.now());
      earlier = earlier.then(async () => {
        const wait = due - performance.now();
        if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
        if (!dead.has(from)) act();
      });
    }
    sockets.add(from);
    if (down) dead.add(from);
    from.on("data", (data) => later(() => to.write(data)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => {});
  }

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(new URL(target).port), host: "127.0.0.1", noDelay: true });
    relay(near, far);
    relay(far, near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  /** Resets every connection. */
  function cut() {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }

  return {
    url: `http://127.0.0.1:${(server.address() as { port: number }).port}/`,
    cut,
    /** From now on nothing gets through, on old connections or new, and nobody is told. */
    silence() {
      down = true;
      for (const socket of sockets) dead.add(socket);
    },
    /** The same for the nth open connection alone, from 0. New ones work. */
    silenceOne(nth: number) {
      for (const socket of [...sockets].slice(2 * nth, 2 * nth + 2)) dead.add(socket);
    },
    mend() {
      down = false;
      cut();
    },
    close() {
      server.close();
      cut();
    },
  };
}

/** One that lasts until the test ends. */
export async function slowProxy(target: string, link?: Partial<LinkQuality>) {
  const proxy = await openSlowProxy(target, link);
  onTestFinished(proxy.close);
  return proxy;
}
