import ipaddr from "ipaddr.js";

/** Some proxies write an entry of X-Forwarded-For as `192.0.2.1:4711` or `[2001:db8::1]:4711`. */
export function withoutPort(entry: string): string {
  const [, v6, v4] = /^(?:\[(.+)\]|([^:]+))(?::\d+)?$/.exec(entry) ?? [];
  return v6 ?? v4 ?? entry;
}

/** What limits are counted by. An IPv6 customer is given a whole /64, so that counts as one address. */
export function addressKey(entry = ""): string {
  const address = withoutPort(entry);
  if (!ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}
