import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { LRUCache } from "lru-cache";
import proxyaddr from "proxy-addr";
import type { ServerOptions } from "../options.ts";
import { Refused } from "../refused.ts";
import { addressKey, withoutPort } from "./address.ts";
import { createCounter } from "./counter.ts";
import { createTokenBucket } from "./token-bucket.ts";

/** A browser keeps up to six connections for files, beside its socket. */
export const TCP_PER_PLAYER = 8;
/** Enough for everyone at an address to load the page in the same second. */
const REQUESTS_PER_VISIT = 20;
/** Pairs of an address and a code, at about 100 bytes each. */
const REMEMBERED_CODES = 10_000;
/** Longer than any room's code. */
const REMEMBERED_LETTERS = 32;

/** Each of these throws `Refused` past its limit. */
export interface Rate {
  check(request: IncomingMessage): void;
  spend(request: IncomingMessage): void;
  /** Checks, then spends. */
  take(request: IncomingMessage): void;
}

/** Bounds the guessing of room codes. Asking again about a code is no guess, so it is always free. */
interface CodeGuesses {
  /** Throws past the limit, for a right code too, or the answer would still tell a guesser which it was. */
  check(request: IncomingMessage, code: string): void;
  /** Notes that this address has been told whether the code is right. */
  record(request: IncomingMessage, code: string, isRight: boolean): void;
}

interface Capacity {
  check(request: IncomingMessage): void;
  /** Returns the function that gives the place back. */
  take(request: IncomingMessage): () => void;
  inUse(): number;
}

/** What one address, and everyone together, may ask of this process. Nothing here runs per message. */
export interface Limits {
  addressOf(request: IncomingMessage): string;
  /** Tells whether a new TCP connection may stay. */
  admit(socket: Socket): boolean;
  requests: Rate;
  codeGuesses: CodeGuesses;
  newRooms: Rate;
  uploads: Rate;
  rooms: Capacity;
  connections: Capacity;
}

export function createLimits(options: ServerOptions): Limits {
  const { maxRoomsPerAddress: rooms, maxConnectionsPerAddress: players } = options;
  const isTrusted = proxyaddr.compile(options.trustProxy);
  const isProxy = (entry: string | undefined, hop: number): boolean =>
    isTrusted(withoutPort(entry ?? ""), hop);
  const addressOf = (request: IncomingMessage): string => addressKey(proxyaddr(request, isProxy));

  function rate(what: string, burst: number, perMinute: number): Rate {
    const tokens = createTokenBucket(burst, perMinute / 60);
    const sentence = `One network address is allowed ${perMinute} ${what} a minute. Wait a moment.`;
    const spend = (request: IncomingMessage): void => tokens.spend(addressOf(request));
    function check(request: IncomingMessage): void {
      if (!tokens.has(addressOf(request))) throw new Refused("tooFast", sentence);
    }
    return {
      check,
      spend,
      take(request) {
        check(request);
        spend(request);
      },
    };
  }

  function codeGuesses(): CodeGuesses {
    // Each player at the address may come back to a different room that the server has lost.
    const wrong = rate("wrong room codes", players + 60, 60);
    const answered = new LRUCache<string, true>({ max: REMEMBERED_CODES });
    const keyOf = (request: IncomingMessage, code: string): string =>
      `${addressOf(request)} ${code.slice(0, REMEMBERED_LETTERS)}`;
    return {
      check(request, code) {
        if (!answered.has(keyOf(request, code))) wrong.check(request);
      },
      record(request, code, isRight) {
        const key = keyOf(request, code);
        if (!isRight && !answered.has(key)) wrong.spend(request);
        answered.set(key, true);
      },
    };
  }

  function capacity(what: string, inAll: number, perAddress: number): Capacity {
    const held = createCounter();
    function check(request: IncomingMessage): void {
      if (held.of(addressOf(request)) >= perAddress) {
        throw new Refused("addressLimit", `One network address may have ${perAddress} ${what} here at once.`);
      }
      if (held.total() >= inAll) {
        throw new Refused("serverFull", `This server is full: it takes ${inAll} ${what}. Try again later.`);
      }
    }
    return {
      check,
      take(request) {
        check(request);
        return held.add(addressOf(request));
      },
      inUse: held.total,
    };
  }

  const tcp = createCounter();
  // A host who allows few players still needs the page to load.
  const visitors = Math.max(players, 10);
  return {
    addressOf,
    admit(socket) {
      // A proxy speaks for many. Its requests are counted against the addresses that it forwards.
      if (isProxy(socket.remoteAddress, 0)) return true;
      const address = addressKey(socket.remoteAddress);
      if (tcp.of(address) >= visitors * TCP_PER_PLAYER) return false;
      socket.on("close", tcp.add(address));
      return true;
    },
    requests: rate("requests", visitors * REQUESTS_PER_VISIT, visitors * 60),
    codeGuesses: codeGuesses(),
    newRooms: rate("new rooms", rooms + 100, Math.max(rooms, 10)),
    uploads: rate("uploads", 60, 6),
    rooms: capacity("rooms", options.maxRooms, rooms),
    connections: capacity("connections", options.maxConnections, players),
  };
}
