import { reachOf } from "@oneball/client/net/share-base";
import { expect, test } from "vitest";

test.each([
  ["computer", "localhost 127.0.0.1 [::1] golf.localhost"],
  [
    "network",
    "192.168.1.20 10.0.0.4 172.16.0.9 172.31.0.9 100.64.1.1 169.254.3.3 [fd00::1] laptop laptop.local",
  ],
  ["internet", "golf.example.com 203.0.113.5 172.32.0.1 100.128.0.1 [2001:db8::1] 10.0.0.4.example.com"],
])("a link is known to reach the %s", (reach, hosts) => {
  for (const host of hosts.split(" "))
    expect([host, reachOf(`http://${host}:2567/?room=X`)]).toEqual([host, reach]);
});
