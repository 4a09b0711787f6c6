import { lookup } from "node:dns/promises";
import type { AddressInfo } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";

/** Adapters of containers, virtual machines and tunnels, which a friend's phone cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|tailscale|bridge)|vmware|virtualbox/i;

export function isLoopback(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === "loopback";
}

function listensEverywhere({ address }: AddressInfo): boolean {
  return ipaddr.process(address).range() === "unspecified";
}

function urlOf(address: string, port: number): string {
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}/`;
}

/** The page's address for a browser on this machine. */
export function localUrl(bound: AddressInfo): string {
  return urlOf(listensEverywhere(bound) ? "localhost" : bound.address, bound.port);
}

/** The page's address for others on the network, or null if they cannot reach it. */
export function lanUrl(
  bound: AddressInfo,
  adapters: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): string | null {
  if (isLoopback(bound.address)) return null;
  if (!listensEverywhere(bound)) return urlOf(bound.address, bound.port);

  const [best] = Object.entries(adapters)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .filter(({ address }) => ipaddr.parse(address).range() !== "linkLocal");
  return best ? urlOf(best.address, bound.port) : null;
}

/** The addresses that a program on this machine connects from, to a server on `--host`. */
export async function ownAddresses(host: string | undefined): Promise<string[]> {
  // A name that is not found is reported when the server listens.
  const found = host ? await lookup(host).catch(() => undefined) : undefined;
  return found ? ["loopback", found.address] : ["loopback"];
}
