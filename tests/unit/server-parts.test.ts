import { createJobQueue } from "@oneball/server/courses/work-queue";
import { lanUrl } from "@oneball/server/http/lan";
import { addressKey } from "@oneball/server/limits/address";
import { createTokenBucket } from "@oneball/server/limits/token-bucket";
import { createLog } from "@oneball/server/log";
import { expect, test } from "vitest";

test("a token bucket gives its burst at once, then its rate, and collects what was overspent", () => {
  let time = 5000;
  const tokens = createTokenBucket(3, 1, () => time);
  const takeAll = () => {
    let taken = 0;
    for (; tokens.has("a"); taken++) tokens.spend("a");
    return taken;
  };
  expect(takeAll()).toBe(3);
  expect(tokens.has("b")).toBe(true);
  time += 2000;
  expect(takeAll()).toBe(2);

  for (let owed = 0; owed < 100; owed++) tokens.spend("a");
  time += 100_000;
  tokens.spend("b");
  expect(takeAll()).toBe(0);
  time += 3_600_000;
  expect(takeAll()).toBe(3);
});

test("one customer's addresses count as one, however they are spelled", () => {
  expect(addressKey("::ffff:192.0.2.7")).toBe(addressKey("192.0.2.7"));
  expect(addressKey("192.0.2.7")).not.toBe(addressKey("192.0.2.8"));
  expect(addressKey("2001:db8:1:2::1")).toBe(addressKey("2001:DB8:1:2:ffff::9"));
  expect(addressKey("2001:db8:1:2::1")).not.toBe(addressKey("2001:db8:1:3::1"));
  expect(addressKey("192.0.2.7:4711")).toBe("192.0.2.7");
  for (const entry of ["[2001:db8:1:2::1]:4711", "[2001:db8:1:2::1]"])
    expect(addressKey(entry)).toBe("2001:db8:1:2::/64");
  expect(addressKey("nonsense")).toBe(addressKey("other nonsense"));
});

test("the address for friends is a real adapter's, and there is none on loopback", () => {
  const adapter = (address) => [{ address, family: "IPv4", internal: false }];
  const adapters = {
    docker0: adapter("172.17.0.1"),
    eth0: adapter("169.254.3.3"),
    wlan0: adapter("192.0.2.5"),
  };
  expect(lanUrl({ address: "::", port: 2567 }, adapters)).toBe("http://192.0.2.5:2567/");
  expect(lanUrl({ address: "127.0.0.1", port: 2567 }, adapters)).toBeNull();
});

test.each([
  ["a file", false],
  ["a terminal", true],
])("a stranger's text in a log on %s stays on its line and moves no cursor", (_, isTTY) => {
  const name = "Ada\n\u001b[2J\u009b31m\u202e\u2028";
  let written = "";
  createLog("info", { isTTY, write: (text) => (written += text) }).info({ name }, `joined ${name}`);

  expect(written).toMatch(/^[ -~]+\n$/);
  if (isTTY) expect(written).toMatch(/^\d\d:\d\d:\d\d info +joined Ada/);
  else expect(JSON.parse(written)).toMatchObject({ level: "info", name });
});

test("a job queue runs one job at a time, and refuses one past its limit until there is room", async () => {
  const steps = [];
  function* job(name) {
    steps.push(name);
    yield;
    if (name === "a") throw new Error("failed");
    return steps.push(name);
  }
  const run = createJobQueue(2);
  const outcomes = await Promise.allSettled(["a", "b", "c"].map((name) => run(job(name))));
  expect(outcomes).toMatchObject([
    { reason: { message: "failed" } },
    { value: 3 },
    { reason: { status: 503 } },
  ]);
  await run(job("d"));
  expect(steps.join("")).toBe("abbdd");
});
